// What `judge` prints for people follows the language. What it prints for programs does not.
import { beforeEach, expect, test } from 'vitest';
import { widthInColumns } from '../../../src/core/text-width';
import { given, read, run } from './command';

// The smallest lake, so that shrinking has nothing to try.
beforeEach(() =>
  given({
    'a.txt': '1 2\nLL\n',
    'right.js': 'console.log(0)',
    'crashes.js': 'process.exit(3)',
    'wrong.js': 'console.log(7)',
  }),
);

const judge = (language: string, line: string) =>
  run('judge', 'a.txt', '--limit', '600', '--lang', language, ...line.split(' '));

/** Time and memory differ between any two runs. */
const withoutUsage = (text: string) =>
  text.replace(/(?<="(seconds|cpuSeconds|megabytes)":)[\d.]+|[\d.]*,[\d.]*(?=,,,,,)/g, '');

test.each([
  ['--json --run crashes.js', 'Crashed: exit code 3'],
  ['--json --run crashes.js --run absent', 'absent was not found'],
  ['--csv --run crashes.js', 'It crashes on a lake of 1×2'],
])('judge %s prints the same in Korean as in English', (line, sentence) => {
  const [english, korean] = ['en', 'ko'].map((language) => withoutUsage(judge(language, line).stdout));
  expect(english).toContain(sentence);
  expect(korean).toBe(english);
});

test('beside the CSV, the summary and the report are in Korean', () => {
  const { stderr } = judge('ko', '--csv --run crashes.js --save out');
  expect(stderr).toContain('런타임 에러 1개');
  expect(read('out/reports/crashes.js.md')).toMatch(/^# `crashes.js`: 런타임 에러\n/);
});

test('a case has Baekjoon’s verdict', () => {
  expect(judge('ko', '--run right.js').stdout).toMatch(/^a\.txt: 맞았습니다!!/);
  expect(judge('ko', '--run wrong.js').stdout).toMatch(/^a\.txt: 틀렸습니다/);
});

test('so has each program of a table, whose columns line up', () => {
  const table = judge('ko', '--run right.js --run crashes.js').stdout.split('\n').slice(0, 4);
  expect(table.slice(2)).toEqual([expect.stringContaining(' 맞았습니다!! '), expect.stringContaining(' 런타임 에러 ')]);
  expect(new Set(table.map(widthInColumns)).size).toBe(1);
});
