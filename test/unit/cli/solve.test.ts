import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CLI, cwd, given, GRID, jsonLines, LAKE, MEETING, MOVES, read, run } from './command';

test('solutions are written beside their puzzles, and a bad file spoils only the exit code', () => {
  given({ 'a.csv': GRID, 'b.txt': LAKE, 'c.csv': '0,1,2,3\n0,1,1\n', 'd.csv': '3,3\n3,3\n' });
  const { status, stdout, stderr } = run('solve', 'a.csv', 'c.csv', 'absent', 'b.txt', 'd.csv', '--json');
  expect(jsonLines(stdout)).toMatchObject([
    { file: 'a.csv', kind: 'flood', moves: [0, 2, 0, 1], lowerBound: 4, optimal: true, seconds: expect.any(Number) },
    { file: 'c.csv', error: { message: 'Row 2 has 3 cells; the rows before it have 4.', line: 2, column: 6 } },
    { file: 'absent', error: { message: 'There is no such file.' } },
    { file: 'b.txt', kind: 'lake', days: 2, solutionFile: 'b.txt.solution.csv' },
    { file: 'd.csv', moves: [], optimal: true },
  ]);
  expect(stderr).toContain('c.csv:2:6: error: Row 2');
  expect(['a.solution.csv', 'b.txt.solution.csv', 'd.solution.csv'].map(read)).toEqual([MOVES, MEETING, '']);
  expect([status, fs.readdirSync(cwd).length]).toEqual([2, 7]);
});

test('a person gets one line, and no progress unless on a terminal', () => {
  given({ 'a.csv': GRID });
  const stdout = 'a.csv: 4×4, 3 colours · 4 moves, proven optimal → a.solution.csv\n';
  expect(run('solve', 'a.csv')).toMatchObject({ status: 0, stdout, stderr: '' });
});

test('a folder gives its puzzles in natural order, and nothing else', () => {
  given({
    'g10.csv': GRID,
    'g2.csv': GRID,
    'g2.solution.csv': MOVES,
    'sub/l': LAKE,
    'notes.txt': 'hi',
    '.git/a': GRID,
  });
  const { status, stdout, stderr } = run('solve', '.', 'g2.csv', '--json');
  expect(jsonLines(stdout).map(({ file }) => file)).toEqual(['g2.csv', 'g10.csv', path.join('sub', 'l')]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('Skipped 1 file')]);
});

test('a solution among the inputs is not taken for a grid', () => {
  given({ 'a.csv': GRID, 'a.solution.csv': MOVES });
  expect(run('solve', 'a.csv', 'a.solution.csv').status).toBe(0);
  expect(run('solve', 'a.solution.csv')).toMatchObject({ status: 2, stderr: expect.stringContaining('solution file') });
  expect(fs.readdirSync(cwd)).toHaveLength(2);
});

test('--no-write and --out - print the solution and write nothing', () => {
  given({ 'a.csv': GRID });
  expect(run('solve', 'a.csv', '--no-write').stdout).toContain('0,2,0,1');
  expect(run('solve', 'a.csv', '--out', '-')).toMatchObject({ status: 0, stdout: MOVES });
  expect(fs.readdirSync(cwd)).toEqual(['a.csv']);
});

describe('nothing is lost', () => {
  test.each([
    ['a solution as good', '0,2,0,1', ['--force'], 0, '0,2,0,1'],
    ['a longer solution', '2\n0\n1\n2\n0\n', [], 0, MOVES],
    ['a wrong solution', '0\n1\n', [], 0, MOVES],
    ["a lake's answer", MEETING, [], 0, MOVES],
    ['a grid', GRID, [], 2, GRID],
    ['a grid of one row', '0,1,1,2\n', [], 2, '0,1,1,2\n'],
    ['notes', 'notes', [], 2, 'notes'],
    ['notes, with --force', 'notes', ['--force'], 0, MOVES],
  ])('writing over %s', (_, before, flags, status, after) => {
    given({ 'a.csv': GRID, 'b.csv': before });
    expect(run('solve', 'a.csv', '--out', 'b.csv', ...flags).status).toBe(status);
    expect(read('b.csv')).toBe(after);
  });

  test('an input is never replaced, under any of its names', () => {
    given({ 'a.csv': GRID });
    fs.linkSync(path.join(cwd, 'a.csv'), path.join(cwd, 'link.csv'));
    for (const out of ['./a.csv', 'link.csv']) {
      expect(run('solve', 'a.csv', '--out', out, '--force').status).toBe(2);
      expect(read(out)).toBe(GRID);
    }
  });

  test('two inputs never write to one file', () => {
    given({ 'a.csv': GRID, a: LAKE });
    const { status, stdout } = run('solve', 'a.csv', 'a', '--json', '--force');
    expect(jsonLines(stdout)[1]).toMatchObject({ days: 2, error: { message: expect.stringContaining('a.csv') } });
    expect([status, read('a.solution.csv')]).toEqual([2, MOVES]);
  });

  test('a solution that cannot be written is printed', () => {
    given({ 'a.csv': GRID });
    const { status, stdout, stderr } = run('solve', 'a.csv', '--out', 'absent/b.csv');
    expect([status, stdout]).toEqual([2, expect.stringContaining('0,2,0,1')]);
    expect(stderr).toContain('could not be written');
  });

  test('the files are written even when nobody reads the output', async () => {
    given({ 'a.csv': GRID, 'b.txt': LAKE });
    const child = spawn(process.execPath, [CLI, 'solve', 'a.csv', 'b.txt', '--threads', '1'], { cwd });
    child.stdout.destroy();
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect(read('b.txt.solution.csv')).toBe(MEETING);
  });

  // Windows cannot send another process a signal that it may handle.
  test.skipIf(process.platform === 'win32')(
    'Ctrl-C writes the best so far',
    async () => {
      const cells = fc.sample(fc.noBias(fc.nat(9)), { seed: 4, numRuns: 1600 });
      const hard = Array.from({ length: 40 }, (_, row) => cells.slice(row * 40, row * 40 + 40)).join('\n');
      given({ 'hard.csv': hard, 'a.csv': GRID });
      const args = [CLI, 'solve', 'hard.csv', 'a.csv', '--threads', '2', '--time', '60'];
      const child = spawn(process.execPath, args, { cwd });
      const exit = once(child, 'exit');
      // Jobs start in order, so the first is under way once the second is done.
      await expect.poll(() => fs.existsSync(path.join(cwd, 'a.solution.csv')), { timeout: 20_000 }).toBe(true);
      child.kill('SIGINT');
      expect(await exit).toEqual([0, null]);
      expect(read('hard.solution.csv')).toMatch(/^(\d\n){40,}$/);
    },
    30_000,
  );
});

test("a file's name cannot steer the terminal", () => {
  const name = '\x1b[2J\x9b.csv';
  const { stdout, stderr } = run('solve', name, '--json');
  expect([...(stdout + stderr)].filter((character) => '\x1b\x9b'.includes(character))).toEqual([]);
  expect(jsonLines(stdout)[0].file).toBe(name);
});

test.each([
  [[], 'Usage'],
  [['solve'], 'The argument “paths” is missing.'],
  [['solve', 'a', '--time', 'soon'], 'Give a number'],
  [['solve', 'a', '--threads', '1.5'], 'whole number'],
  [['solve', 'a', 'b', '--out', 'c'], 'several puzzles'],
  [['solve', 'a', '--out', 'c', '--no-write'], 'cannot be used with'],
  [['solve', 'a', '--out', '-', '--json'], 'both need standard output'],
  [['solve', '.'], 'Nothing in this folder'],
])('%j is bad usage', (args, words) => {
  expect(run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});

test.each([
  ['--help', 'stdout', 0],
  ['--mistyped', 'stderr', 2],
] as const)('%s keeps its exit code when nobody reads %s', async (option, stream, code) => {
  const child = spawn(process.execPath, [CLI, 'check', option]);
  child[stream].destroy();
  expect(await once(child, 'exit')).toEqual([code, null]);
});

test('--help and --version succeed', () => {
  expect(run('solve', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--no-write') });
  const { version } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});
