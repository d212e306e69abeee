// The catalogue against itself, and against the code that uses it.
import fs from 'node:fs';
import path from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { en } from '../../../src/words/catalogue/en/all';
import { fr } from '../../../src/words/catalogue/fr/all';
import { ko } from '../../../src/words/catalogue/ko/all';
import { PARTICLES } from '../../../src/words/catalogue/ko/particles';

const flat = (areas): Record<string, string> =>
  Object.fromEntries(
    Object.entries(areas).flatMap(([area, messages]) =>
      Object.entries(messages).map(([name, text]) => [`${area}.${name}`, text]),
    ),
  );

const ENGLISH = flat(en);

/** Its values, each with the cases that it selects among. Plurals differ by language, so their cases are left out. */
function placeholdersIn(text: string, hasTags = false): string[] {
  const within = (elements) =>
    elements.flatMap(({ type, value, options = {}, children = [] }) => [
      ...([TYPE.literal, TYPE.pound].includes(type) || (type === TYPE.tag && value in PARTICLES) ? [] : [value]),
      ...(type === TYPE.select ? Object.keys(options).map((name) => `${value}=${name}`) : []),
      ...within([...children, ...Object.values(options).flatMap((option) => option.value)]),
    ]);
  // A message without values is never parsed.
  return text.includes('{') ? [...new Set<string>(within(parse(text, { ignoreTag: !hasTags })))].sort() : [];
}

test.each([
  ['French', fr],
  ['Korean', ko],
])('%s has every message, with the same placeholders', (_, areas) => {
  const shapeOf = (messages, hasTags) =>
    Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, placeholdersIn(text, hasTags)]));
  expect(shapeOf(flat(areas), areas === ko)).toEqual(shapeOf(ENGLISH, false));
});

describe('the code', () => {
  const nodes = fs
    .readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.tsx?$/.test(name) && !name.startsWith(path.join('words', 'catalogue')))
    .flatMap((name) => {
      const all: ts.Node[] = [];
      const visit = (node) => (all.push(node), void node.forEachChild(visit));
      visit(ts.createSourceFile(name, fs.readFileSync(path.join('src', name), 'utf8'), ts.ScriptTarget.Latest, true));
      return all;
    });

  /** The keys that an expression can be, as far as it spells them out. */
  function keysOf(node): string[] {
    if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(keysOf);
    if (ts.isStringLiteralLike(node)) return node.text in ENGLISH ? [node.text] : [];
    const start = ts.isTemplateExpression(node) && /^\w+\./.test(node.head.text) && node.head.text;
    return start ? Object.keys(ENGLISH).filter((key) => key.startsWith(start)) : [];
  }

  const calls = nodes.filter((node) => ts.isCallExpression(node) && node.expression.getText() === 't');

  test('asks for no message as a module loads', () => {
    const waits = (node) => ts.isFunctionLike(node) || ts.isPropertyDeclaration(node);
    expect(calls.filter((call) => !ts.findAncestor(call, waits)).map((call) => call.getText())).toEqual([]);
  });

  test('uses every message', () => {
    const used = new Set(nodes.flatMap(keysOf));
    expect(Object.keys(ENGLISH).filter((key) => !used.has(key))).toEqual([]);
  });

  test('gives each message its values', () => {
    const lacking = calls.flatMap(({ arguments: [key, values] }) => {
      const isSpelt =
        !values || (ts.isObjectLiteralExpression(values) && !values.properties.some(ts.isSpreadAssignment));
      if (!isSpelt || ts.isTemplateExpression(key)) return [];
      const given = values?.properties.map(({ name }) => name.getText()) ?? [];
      return keysOf(key).flatMap((each) =>
        placeholdersIn(ENGLISH[each])
          .filter((name) => !name.includes('=') && !given.includes(name))
          .map((name) => `${each} lacks ${name}`),
      );
    });
    expect(calls.length).toBeGreaterThan(0);
    expect(lacking).toEqual([]);
  });
});

test.each([
  ['eul', '3', '3을'],
  ['eul', '1,002', '1,002를'],
  ['i', '“빨강”', '“빨강”이'],
  ['euro', '7', '7로'],
  ['euro', '10', '10으로'],
  ['gwa', '0', '0과'],
  ['eun', 'grid.csv', 'grid.csv은(는)'],
])('the particle %s after %s gives %s', (tag, word, expected) => {
  expect(PARTICLES[tag]([word])).toBe(expected);
});
