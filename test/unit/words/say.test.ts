// Every code of a `Message`, said in every language. The arguments are made from their types, so no list is kept here.
import ts from 'typescript';
import { afterEach, expect, test, vi } from 'vitest';
import { reasonFor } from '../../../src/api/failures';
import { CATALOGUES } from '../../../src/words/catalogue/all';
import { messages } from '../../../src/words/catalogue/en/messages';
import { reading } from '../../../src/words/catalogue/en/messages/reading';
import { LANGUAGES, speak } from '../../../src/words/language';
import { say, sayTo } from '../../../src/words/say';

const FILE = 'src/core/message.ts';
const program = ts.createProgram([FILE], { strict: true, lib: ['lib.es5.d.ts'], types: [] });
const checker = program.getTypeChecker();

/** Each member of a union, and numbers on both sides of the plural rules. */
function examplesOf(type): unknown[] {
  if (type.isUnion()) return type.types.flatMap(examplesOf);
  if (type.isLiteral()) return [type.value];
  if (type.flags & ts.TypeFlags.BooleanLiteral) return [type.intrinsicName === 'true'];
  if (type.flags & ts.TypeFlags.Undefined) return [undefined];
  if (type.flags & ts.TypeFlags.Null) return [null];
  if (type.flags & ts.TypeFlags.Number) return [1, 2];
  if (type.flags & ts.TypeFlags.String) return ['abc'];
  if (checker.isTupleType(type)) return [checker.getTypeArguments(type).map((item) => examplesOf(item)[0])];
  if (checker.isArrayType(type)) {
    const [item] = examplesOf(checker.getTypeArguments(type)[0]);
    return [[item], [item, item]];
  }
  return type
    .getProperties()
    .reduce(
      (objects, field) =>
        examplesOf(checker.getTypeOfSymbol(field)).flatMap((value) =>
          objects.map((object) => (value === undefined ? object : { ...object, [field.name]: value })),
        ),
      [{}],
    );
}

const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(FILE)));
const EXAMPLES = examplesOf(checker.getDeclaredTypeOfSymbol(exported.find(({ name }) => name === 'Message')));

afterEach(() => {
  vi.restoreAllMocks();
  speak('en');
});

test('the examples have every code', () => {
  expect(new Set(EXAMPLES.map(({ code }) => code))).toEqual(new Set(Object.keys(messages)));
});

test.each(LANGUAGES)('every message has its values in %s', (language) => {
  // The formatter throws for a value that is absent, but would print nothing for one that is undefined.
  const { format } = CATALOGUES[language];
  const defined = (values) => Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
  vi.spyOn(CATALOGUES[language], 'format').mockImplementation((key, values) => format(key, values && defined(values)));
  speak(language);
  const isSound = (words) => typeof words === 'string' && !/^$|[{}<>]|undefined|null|NaN|\[object/.test(words);
  expect(EXAMPLES.filter((message) => !isSound(say(message)))).toEqual([]);
});

test.each([
  ['en', 'notAColour', { text: '<b>{x}\u001b' }, /^“<b>\{x\}\\u001b” is not a colour/],
  ['fr', 'verdictCellsLeft', { cells: 1, length: 1200 }, /^Incorrect\s: il reste 1 case après 1\s200 coups$/],
  ['ko', 'negativeColour', { text: '-3' }, /^“-3”은 음수입니다/],
  ['ko', 'programCrashed', { signal: 'SIGFPE', exitCode: null }, /^런타임 에러: SIGFPE \(0으로 나눔\)$/],
])('in %s, %s says its arguments', (language, code, args, expected) => {
  speak(language);
  expect(say({ code, args })).toMatch(expected);
});

test.each([
  ['fr', { code: 'EACCES', message: "EACCES: permission denied, open 'a.csv'" }, 'Accès refusé.'],
  ['fr', { code: 'NoPermissions', message: 'Insufficient permissions' }, 'Accès refusé.'],
  [
    'ko',
    { code: 'Unknown', message: 'Error: ENOSPC: no space left on device, write' },
    '디스크에 남은 공간이 없습니다.',
  ],
  ['ko', { code: 'EIO', message: 'EIO: i/o error, read' }, 'I/o error.'],
] as const)('in %s, the system’s %j is “%s”', (language, error, expected) => {
  speak(language);
  expect(say(reasonFor(error))).toBe(expected);
});

test('nothing about reading a puzzle names a setting or a flag to the library’s caller', () => {
  const said = EXAMPLES.filter(({ code }) => code in reading).map((message) => sayTo('library', message));
  expect(said.filter((words) => /--\w|floodthaw\./.test(words))).toEqual([]);
});
