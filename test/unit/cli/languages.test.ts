// Which language the command speaks, and what is the same in all of them.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { widthInColumns } from '../../../src/core/text-width';
import { hardGrid } from '../../vscode/puzzles';
import { CLI, cwd, given, GRID, LAKE, MOVES, run } from './command';

describe('the language', () => {
  const USAGE = { en: 'Usage', fr: 'Utilisation', ko: '사용법' };
  function firstWord(variables: object, line: string, nodeOptions: string[] = []): string {
    const env = { ...process.env, LC_ALL: '', LC_MESSAGES: '', LANG: '', ...variables };
    const { stdout } = spawnSync(process.execPath, [...nodeOptions, CLI, ...line.split(' ')], { env, cwd });
    return /\p{L}+/u.exec(String(stdout))![0];
  }

  test.each([
    ['fr', { LANG: 'fr_CA.UTF-8' }, '--help'],
    ['ko', { LANG: 'fr_FR', LC_MESSAGES: 'ko_KR.UTF-8' }, '--help'],
    ['en', { LC_MESSAGES: 'ko_KR', LC_ALL: 'de_DE' }, '--help'],
    ['ko', { LC_ALL: 'fr_FR' }, '--lang=ko solve --help'],
    ['en', { LC_ALL: 'fr_FR' }, 'generate grid --help --lang en'],
    ['fr', { LC_ALL: 'fr_FR' }, 'solve --help -- --lang=ko'],
  ])('is %s with %j and %s', (language, variables, line) => {
    expect(firstWord(variables, line)).toBe(USAGE[language]);
  });

  // The stand-in for the Mac's `defaults` is a shell script.
  test.skipIf(process.platform === 'win32')('on a Mac without the variables is the first in its settings', () => {
    given({
      'mac.cjs': "Object.defineProperty(process, 'platform', { value: 'darwin' })",
      defaults: `#!/bin/sh\n[ "$*" = 'read -g AppleLanguages' ] && printf '(\\n    "ko-KR",\\n    "fr-FR"\\n)\\n'`,
    });
    fs.chmodSync(path.join(cwd, 'defaults'), 0o755);
    expect(firstWord({ PATH: cwd }, '--help', ['--require', './mac.cjs'])).toBe(USAGE.ko);
  });
});

const FILES = {
  'set/a.csv': GRID,
  'set/b.csv': '0,1,2\n0,1\n0,1,2\n',
  'set/c.txt': LAKE,
  'set/notes.txt': 'hi',
  'mine/a.out': `0\n${MOVES}`,
  'mine/b.out': MOVES,
  'mine/z.out': MOVES,
  'many.txt': `${GRID}\n${GRID}\n0,1,2,0\n0,1\n0,1,2,0\n0,1,2,0\n`,
  'many.out': '0,0,2,0,1\n0,7\n0\n',
  'taken.csv': GRID,
  'taken.solution.csv': 'notes',
  'wrong.js': 'console.log("0 2")',
};

/** Without times and memory, in JSON and in the judge's CSV. */
const unmeasured = (text: string) =>
  text.replace(/(?<=([sS]econds|megabytes)":)[\d.]+/g, '').replace(/^("wrong\.js"(?:,[^,]*){6}),[\d.]*,[\d.]*/m, '$1');

// French differs from English in its numbers and punctuation too.
test.each([
  ['solve set many.txt none.csv --no-write --json', true],
  ['solve taken.csv --json', true],
  ['solve many.txt --out -', true],
  ['check many.txt many.out --json', true],
  ['check set/a.csv none.txt --json', true],
  ['check set mine --json', true],
  ['check set mine --csv', true],
  ['check set none --json', true],
  ['judge set/a.csv --run wrong.js --limit 600 --json', false],
  ['judge set/a.csv --run wrong.js --limit 600 --csv', false],
  ['trace many.txt many.out --json', true],
  ['generate grid --size 4 --optimum 5 --count 2 --seed 1', false],
])('%s prints the same in French, but for standard error', (line, hasRemarks) => {
  given(FILES);
  const [english, french] = ['en', 'fr'].map((language) => run(...line.split(' '), '--lang', language));
  expect([french.status, unmeasured(french.stdout)]).toEqual([english.status, unmeasured(english.stdout)]);
  expect(english.stdout).not.toBe('');
  if (!hasRemarks) return;
  const severities = (text: string) => text.match(/(?<=^|: )(error|warning|note): /gm);
  expect(severities(french.stderr)).toEqual(severities(english.stderr));
  expect(english.stderr).not.toBe('');
  expect(french.stderr.match(/.+/g)!.filter((each) => english.stderr.split('\n').includes(each))).toEqual([]);
});

describe.each(['en', 'fr', 'ko'])('in %s', (language) => {
  /** The rows that have text in a gap of the rule below the headings. */
  function rowsOutOfLine(table: string): string[] {
    const lines = table.split('\n\n')[0].match(/^\S.*/gm)!;
    const gaps = [...lines[1].matchAll(/ /g)].map(({ index }) => index);
    const inColumns = (line: string) => [...line].map((each) => each.repeat(widthInColumns(each))).join('');
    expect(lines.length).toBeGreaterThan(5);
    return lines.filter((line) => gaps.some((gap) => (inColumns(line)[gap] ?? ' ') !== ' '));
  }

  test('tables line up', () => {
    given({ '격자.csv': GRID, 'big.csv': hardGrid(1), 'é.csv': FILES['set/b.csv'], '호수.txt': LAKE });
    expect(rowsOutOfLine(run('solve', '.', '--time', '0', '--lang', language).stdout)).toEqual([]);
    expect(rowsOutOfLine(run('check', '.', '--time', '0', '--lang', language).stdout)).toEqual([]);
  });
});

test('a sheet and a trace follow the language', () => {
  given({ 'a.txt': LAKE });
  expect(run('sheet', 'a.txt', '--lang', 'ko').stdout).toMatch(/<html lang="ko">[^]*<h1>퍼즐: 정답[^]*<b>2일째/);
  expect(run('trace', 'a.txt', '--lang', 'fr').stdout).toContain('| Jour 1 | Jour 2\u00a0: rencontre |');
});
