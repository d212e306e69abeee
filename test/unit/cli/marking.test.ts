// Judges several real programs in one table.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, test } from 'vitest';
import { generateClass } from '../../fixtures/class/generate.mjs';
import { usePythonAndCompiler } from '../../setup/tools';
import { randomRows } from '../flood/grids';
import { CLI, cwd, given, GRID, jsonLines, LAKE, read, run } from './command';

beforeAll(usePythonAndCompiler);

const LAKES = { 'lakes/1.txt': '1 3\nLXL\n', 'lakes/2.txt': LAKE, 'lakes/3.txt': '3 2\nL.\nXX\n.L\n' };
const prints = (text: string) => `console.log(${JSON.stringify(text)})`;
const inFolder = (folder: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const filesIn = (folder: string) =>
  fs
    .readdirSync(path.join(cwd, folder), { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll(path.sep, '/'))
    .sort();

function marks(...line: string[]) {
  const { status, stdout, stderr } = run('judge', '--csv', ...line);
  const rows: Record<string, string>[] = parse(stdout, { columns: true, bom: true });
  const column = (name: string) => Object.fromEntries(rows.map((row) => [path.basename(row.program), row[name]]));
  return { status, stderr, column };
}

test('a class in three languages is marked by one command, and nothing is written among its files', () => {
  const { files, verdicts } = generateClass(10);
  given({ ...inFolder('class', files), ...LAKES });
  const before = filesIn('class');
  const { status, stderr, column } = marks('lakes', '--run', 'class', '--limit', '1', '--save', 'out');
  expect([status, column('verdict')]).toEqual([1, verdicts]);
  expect(Object.values(column('passed')).join('')).toBe('3322003203');
  expect(stderr).toContain(
    '4 of 10 programs passed; 1 in the wrong format, 1 timed out, 1 wrong, 1 crashed, 1 not compiled, 1 missing.',
  );
  expect(filesIn('class')).toEqual(before);

  expect(read('out/failures/student3.c/failing-lake.txt')).toBe(LAKE);
  expect(read('out/reports/student3.c.md')).toMatch(
    /^# `student3.c`: wrong\n.*LXXXL.*Expected: 2\nGot: +3.*\| Files \| 2\/3 \|/s,
  );
  expect(read('out/reports/student6.md')).toMatch(/not compiled.*swans\.c:58/s);
  expect(read('out/reports/student6.md')).not.toContain('floodthaw-');
  const totals = jsonLines(run('check', 'out/puzzles', 'out/answers', '--json').stdout).at(-1).summary.totals;
  expect(totals.map(({ valid }) => valid).join('')).toBe('3322303203');
});

test('each program’s JSON ends with its summary, even if it does not compile, and the table never ends on one pass', () => {
  given({ 'a.c': 'int main() { oops }', 'b.js': prints('1'), ...LAKES });
  const line = ['judge', 'lakes/1.txt', '--run', 'a.c', '--run', 'b.js', '--run', 'node b.js'];
  const lines = jsonLines(run(...line, '--json').stdout);
  expect(lines.map(({ program, summary, verdict }) => [program, summary?.verdict ?? verdict])).toEqual([
    ['b.js', 'accepted'],
    ['node b.js', 'accepted'],
    ['a.c', 'unbuilt'],
    ['b.js', 'passed'],
    ['node b.js', 'passed'],
  ]);
  expect(lines[2].error.output).toContain('oops');
  expect(run(...line)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /^a\.c: gcc could not compile the program\. Line 1: .*\n\n2 of 3 programs passed; 1 not compiled\.\n$/m,
    ),
  });
});

test('every group is run after a failure, for part marks [long]', () => {
  given({ 'zero.c': '#include <stdio.h>\nint main() { puts("0"); }' });
  const { column } = marks('--kind', 'lake', '--run', 'zero.c');
  // Two of the edge cases meet at once.
  expect(['verdict', 'not_run', 'edge_passed'].map((name) => column(name)['zero.c'])).toEqual(['wrong', '0', '2']);
});

test('an author’s program is found among her files, and no classmate’s file stands in for one of hers', () => {
  given({
    ...LAKES,
    'c/zip/ann/run.py': 'from answer import DAY\nprint(DAY)\n',
    'c/zip/ann/answer.py': 'DAY = 1\n',
    'c/zip/bob/a.c': '#include <stdio.h>\nint day(void);\nint main() { printf("%d\\n", day()); }',
    'c/zip/bob/lib/it’s.c': 'int day(void) { return 1; }',
    'c/zip/cy/flood.js': prints('7'),
    'c/zip/cy/lake.js': `// swans\n${prints('1')}`,
    'c/zip/dee/one.js': prints('1'),
    'c/zip/dee/two.js': prints('1'),
    'c/zip/eve.py': 'import queue\nqueue.Queue()\nprint(1)\n',
    'c/zip/fay.rb': 'puts 1',
    'c/zip/gus.js': `if (process.env.MINE) require('fs').writeFileSync('out.txt', '');\n${prints('1')}`,
    'c/zip/queue.py': 'print(2)\n',
    'c/zip/README.md': 'Week 3',
    'c/__MACOSX/zip/x.py': '',
  });
  const { stderr, column } = marks('lakes/1.txt', '--run', 'c');
  expect(column('verdict')).toEqual({
    ann: 'passed',
    bob: 'passed',
    cy: 'passed',
    dee: 'ambiguous',
    'eve.py': 'passed',
    'fay.rb': 'missing',
    'gus.js': 'passed',
    'queue.py': 'wrong',
  });
  expect(stderr).toMatch(/Skipped 1 file that did not look like a program: .*README/);
});

test('a class of one author is not split into her files', () => {
  given({ ...LAKES, 'c/ann/run.py': 'from answer import DAY\nprint(DAY)\n', 'c/ann/answer.py': 'DAY = 1\n' });
  expect(marks('lakes/1.txt', '--run', 'c').column('verdict')).toEqual({ ann: 'passed' });
});

test('the folders of the cases and of the reports are no authors, and a report names no folder', () => {
  given({ ...LAKES, 'ann.js': prints('1'), 'bob.c': 'int main() { return 3; }', 'out/old.md': '', 'cy/notes.txt': '' });
  const { column, stderr } = marks(path.join(cwd, 'lakes/1.txt'), '--run', '.', '--save', 'out');
  expect(stderr).toMatch(/Skipped .*lakes.*out/);
  expect(column('verdict')).toEqual({ 'ann.js': 'passed', 'bob.c': 'crashed', cy: 'missing' });
  expect(read('out/reports/bob.c.md')).toContain('It was found on `1.txt`.');
});

test('neither a broken first case nor cases among an author’s files spoil her row', () => {
  given({
    'c/ann/flood.js': prints('7'),
    'c/ann/lake.js': `// swans\n${prints('1')}`,
    'c/bob/one.js': prints('1'),
    'c/bob/two.js': prints('1'),
    'c/bob/1.txt': '2 3\nLXL\nXXXX\n',
    'c/bob/2.txt': '1 3\nLXL\n',
  });
  const { column } = marks('c/bob/1.txt', 'c/bob/2.txt', '--run', 'c');
  expect(column('verdict')).toEqual({ ann: 'incomplete', bob: 'ambiguous' });
});

test('two versions are measured against one best, and it is said where they differ', () => {
  const rounds = (step: number) => Array.from({ length: 240 / step }, (_, move) => (move * 5) % 6).join('\n');
  const answers = (small: string, large: string) =>
    `console.log(require('fs').readFileSync(0).length < 99 ? ${JSON.stringify(small)} : ${JSON.stringify(large)})`;
  given({
    'g/small.csv': GRID,
    'g/large.csv': randomRows(40, 40, 6, 1).join('\n'),
    'v1.js': answers('2\n0\n1\n2\n0', rounds(0.8)),
    'v2.js': answers('0\n2\n0\n1', rounds(1)),
  });
  const { status, stdout } = run('judge', 'g', '--run', 'v1.js', '--run', 'v2.js', '--time', '0.3');
  const [one, two] = Array.from(stdout.matchAll(/^v.\.js +passed +2\/2 .* (\d+) +(\d+) +\+\d+$/gm), (row) =>
    row.slice(1),
  );
  expect([status, one[0], two[0], one[1]]).toEqual([0, '305', '244', two[1]]);
  expect(stdout).toContain('v2.js takes 61 moves fewer than v1.js: shorter on 2, longer on 0.');
  expect(stdout).toMatch(/large\.csv: v1\.js 300 moves \(Moves \d+ to \d+ lose about \d+\); v2\.js 240 moves\n/);
  expect(stdout).toContain('small.csv: v1.js 5 moves (Move 1: play 0, not 2); v2.js 4 moves\n');
});

test('a second run is saved apart from the first [long]', () => {
  given({ 'a.js': prints('1'), 'b.js': prints('2'), ...LAKES });
  const line = ['judge', 'lakes/1.txt', '--run', 'a.js', '--run', 'b.js', '--save', 'out'];
  run(...line);
  given({ 'b.js': prints('3') });
  run(...line);
  expect(['out', 'out/run-2'].map((folder) => read(`${folder}/answers/b.js/1.txt.solution.csv`))).toEqual([
    '2\n',
    '3\n',
  ]);
});

test.skipIf(process.platform === 'win32')('Ctrl-C leaves each program its row, and none has passed', async () => {
  given({
    'a.js': prints('1'),
    'b.js': 'setInterval(() => {}, 1000)',
    'lakes/1.txt': '1 3\nLXL\n',
    'lakes/2.txt': '1 3\nLXL\n',
  });
  const line = ['judge', 'lakes', '--run', 'a.js', '--run', 'b.js', '--limit', '600', '--json'];
  const child = spawn(process.execPath, [CLI, ...line], { cwd });
  let printed = '';
  child.stdout.on('data', (text) => (printed += text)).once('data', () => child.kill('SIGINT'));
  const [status] = await once(child, 'close');
  expect([status, ...jsonLines(printed).map(({ summary }) => summary?.verdict)]).toEqual([
    130,
    undefined,
    'stopped',
    'stopped',
  ]);
});

test.each([
  ['lakes --run lakes', /lakes: There is no program in this folder/],
  ['lakes --run a.js --run nowhere', /nowhere +not started/],
  ['lakes --kind grid --run a.js --run b.js', /^error: The files hold no grid\.\n$/],
])('judge %s exits with 2', (line, said) => {
  given({ 'a.js': prints('1'), ...LAKES });
  const { status, stdout, stderr } = run('judge', ...line.split(' '));
  expect([status, stdout + stderr]).toEqual([2, expect.stringMatching(said)]);
});
