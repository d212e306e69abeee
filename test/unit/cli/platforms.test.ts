// What other shells, disks and accounts do to the command. `npm run test:wine` runs the parts for Windows.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { CAN_LINK, DISK_IGNORES_CASE, HEEDS_PERMISSIONS } from '../../setup/system';
import { CLI, cwd, given, GRID, jsonLines, LAKE, MEETING, MOVES, read, run } from './command';

const at = (name: string) => path.join(cwd, name);
const filesIn = (stdout: string) => jsonLines(stdout).map(({ file }) => file.replaceAll(path.sep, '/'));
const solved = (...paths: string[]) => filesIn(run('solve', ...paths, '--json', '--no-write').stdout);

describe('wildcards that the shell has left', () => {
  test('match names in natural order, in folders too, and leave hidden files and brackets alone', () => {
    const names = ['g10.csv', 'g2.csv', '.g1.csv', 'g2xcsv', 'v1/a[1].txt', 'v1/a1.txt', 'v2/a[1].txt', 'v3/b', 'vx'];
    given(Object.fromEntries(names.map((name) => [name, GRID])));
    expect(solved('*.csv', 'v?/a[1].*', 'none*')).toEqual(['g2.csv', 'g10.csv', 'v1/a[1].txt', 'v2/a[1].txt', 'none*']);
    expect(solved('*/b', '.*', at('g?.csv'))).toEqual(['v3/b', '.g1.csv', at('g2.csv').replaceAll(path.sep, '/')]);
    expect(solved('v*/')).toEqual(['v1/a[1].txt', 'v1/a1.txt', 'v2/a[1].txt', 'v3/b']);
  });

  test('serve check and judge too', () => {
    given({ 'a.csv': GRID, 'ann.txt': MOVES, 'bob.txt': '0\n', 'main.js': 'console.log("0 2 0 1")' });
    expect(run('check', '*.csv', '*.txt').stdout).toMatch(/^ann\.txt +valid.*\nbob\.txt +wrong/m);
    expect(run('judge', '*.csv', '--run', 'main.js', '--limit', '600').status).toBe(0);
  });

  test('may match only one file where one is wanted', () => {
    given({ 'a.csv': GRID, 'b.csv': GRID });
    expect(run('check', '*.csv')).toMatchObject({ status: 2, stderr: expect.stringContaining('matches 2 files') });
  });

  test.skipIf(process.platform === 'win32')('are plain text in the name of a file that exists', () => {
    given({ 'a?.csv': GRID, 'ab.csv': GRID });
    expect(solved('a?.csv')).toEqual(['a?.csv']);
  });
});

test('--start takes a cell as PowerShell hands it on', () => {
  given({ 'a.csv': '0,1,2\n' });
  expect(run('solve', 'a.csv', '--start', '1 3', '--out', '-').stdout).toBe('1\n0\n');
});

test('under Electron, the command does not take its own path for an argument', () => {
  given({ 'a.csv': GRID, 'electron.cjs': "Object.defineProperty(process.versions, 'electron', { value: '41.0.0' })" });
  const command = ['--require', at('electron.cjs'), CLI, 'solve', 'a.csv', '--out', '-'];
  expect(spawnSync(process.execPath, command, { cwd, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: MOVES });
});

test('a name of 242 characters has a solution, and one that is too long for that has its answer printed', () => {
  const [longest, tooLong] = ['a'.repeat(242), 'b'.repeat(243)];
  given({ [longest]: LAKE, [tooLong]: GRID });
  const { status, stdout } = run('solve', longest, tooLong, '--json');
  expect([status, read(`${longest}.solution.csv`), fs.readdirSync(cwd).length]).toEqual([2, MEETING, 3]);
  expect(jsonLines(stdout)[1]).toMatchObject({ moves: [0, 2, 0, 1], error: expect.anything() });
});

describe.runIf(CAN_LINK)('a link to no file', () => {
  test('is written through, by way of other links', () => {
    given({ 'deep/puzzles/a.csv': GRID, 'deep/answers/.keep': '' });
    fs.symlinkSync('deep/puzzles', at('here'));
    fs.symlinkSync('../answers/latest', at('here/a.solution.csv'));
    fs.symlinkSync('a.txt', at('deep/answers/latest'));
    expect([run('solve', 'here/a.csv').status, read('deep/answers/a.txt')]).toEqual([0, MOVES]);
    expect(fs.readlinkSync(at('here/a.solution.csv'))).toBe('../answers/latest');
  });

  test('does not lead two solutions into one file', () => {
    given({ 'a.csv': GRID, 'b.txt': LAKE });
    fs.symlinkSync('a.solution.csv', at('b.txt.solution.csv'));
    const { status, stderr } = run('solve', 'a.csv', 'b.txt', '--force');
    expect([status, read('a.solution.csv'), stderr]).toEqual([2, MOVES, expect.stringContaining('of a.csv goes')]);
  });

  test.each(['a.solution.csv', 'a.solution.csv/below', 'absent/a'])('stays if it leads to %s', (target) => {
    given({ 'a.csv': GRID });
    fs.symlinkSync(target, at('a.solution.csv'));
    expect(run('solve', 'a.csv')).toMatchObject({ status: 2, stderr: expect.stringContaining('could not be written') });
    expect(fs.readlinkSync(at('a.solution.csv'))).toBe(target);
  });
});

describe('names that differ in case', () => {
  test('are one file just where the disk says so', () => {
    given({ 'Grid.csv': GRID, 'grid.solution.csv': MOVES });
    expect(solved('Grid.csv', 'GRID.CSV', 'g*D.csv')).toHaveLength(DISK_IGNORES_CASE ? 1 : 3);
    expect(run('check', 'Grid.csv').status).toBe(DISK_IGNORES_CASE ? 0 : 2);
  });

  test('pair in a table of scores on any disk', () => {
    given({ 'p/Easy/Grid.csv': GRID, 'p/Easy/Grid.txt': LAKE, 'p/Hard/Grid.csv': GRID });
    given({ 'v/easy/grid.solution.csv': MOVES, 'v/easy/grid.txt.solution.csv': MEETING, 'v/hard/grid.out': MOVES });
    const files = ['v/easy/grid.solution.csv', 'v/easy/grid.txt.solution.csv', 'v/hard/grid.out'];
    for (const answers of [['v'], files]) expect(run('check', 'p', ...answers).stdout).toContain('Valid: 3 of 3');
  });

  test.runIf(DISK_IGNORES_CASE)('do not hide that the answers lie among the puzzles', () => {
    given({ 'Contest/a.csv': GRID, 'Contest/mine/a.csv': '0,2,0,1,2,0,1,2,0,1\n' });
    const { stdout } = run('check', at('contest').toLowerCase(), at('contest/mine').toUpperCase(), '--json');
    expect(jsonLines(stdout).filter((line) => !line.summary)).toMatchObject([{ valid: true }]);
  });

  test.runIf(DISK_IGNORES_CASE)('keep their spelling when they are replaced', () => {
    given({ 'Grid.csv': GRID, 'grid.solution.csv': '0\n' });
    run('solve', 'Grid.csv');
    expect([fs.readdirSync(cwd).sort(), read('grid.solution.csv')]).toEqual([['Grid.csv', 'grid.solution.csv'], MOVES]);
  });
});

test('a read-only file that --force has replaced is still read-only', () => {
  given({ 'a.csv': GRID });
  fs.writeFileSync(at('b.csv'), 'notes', { mode: 0o444 });
  expect([run('solve', 'a.csv', '--out', 'b.csv', '--force').status, read('b.csv')]).toEqual([0, MOVES]);
  expect(fs.statSync(at('b.csv')).mode & 0o222).toBe(0);
});

test.runIf(HEEDS_PERMISSIONS)('what an ordinary user may not read or write spoils nothing else', () => {
  given({ 'closed/a.csv': GRID, 'handout/b.csv': GRID, 'secret.csv': GRID, 'z.csv': GRID });
  const modes = { closed: 0o000, handout: 0o555, 'secret.csv': 0o000 };
  for (const [name, mode] of Object.entries(modes)) fs.chmodSync(at(name), mode);
  const { status, stdout } = run('solve', '.', '--json');
  for (const name of Object.keys(modes)) fs.chmodSync(at(name), 0o755);
  const error = { message: expect.stringMatching(/permission denied/i) };
  expect(jsonLines(stdout)).toMatchObject([{ error }, { error, moves: [0, 2, 0, 1] }, { error }, { file: 'z.csv' }]);
  expect([status, read('z.solution.csv')]).toEqual([2, MOVES]);
});

test.runIf(HEEDS_PERMISSIONS)('a missing program is called missing, although a folder on the PATH is closed', () => {
  fs.mkdirSync(at('closed'), 0o600);
  const command = [CLI, 'judge', '--kind', 'lake', '--run', 'absent'];
  const { stderr } = spawnSync(process.execPath, command, { cwd, env: { PATH: at('closed') }, encoding: 'utf8' });
  expect(stderr).toContain('absent was not found');
});

describe.runIf(process.platform === 'win32')('a solution file that another program has open', () => {
  test('is named, and stays as it was', () => {
    given({ 'a.csv': GRID });
    fs.writeFileSync(at('a.solution.csv'), '0\n', { mode: 0o444 });
    const held = fs.openSync(at('a.solution.csv'), 'r');
    const { status, stderr } = run('solve', 'a.csv', '--force');
    fs.closeSync(held);
    expect(stderr).toContain('Another program seems to have a.solution.csv open. Close it');
    expect([status, read('a.solution.csv'), fs.readdirSync(cwd).length]).toEqual([2, '0\n', 2]);
    expect(fs.statSync(at('a.solution.csv')).mode & 0o222).toBe(0);
  });

  test('is replaced if the program soon lets go', () => {
    given({ 'a.csv': GRID, 'a.solution.csv': '0\n' });
    // The file is let go once the first rename has failed.
    const holder = `const fs = require('fs'), { rename } = fs.promises, held = fs.openSync('a.solution.csv');
      fs.promises.rename = (...names) => rename(...names).catch((error) => {
        fs.closeSync(held); console.log('refused'); throw error; });`;
    given({ 'holder.cjs': `if (require('worker_threads').isMainThread) { ${holder} }` });
    const command = ['--require', at('holder.cjs'), CLI, 'solve', 'a.csv'];
    const { status, stdout } = spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
    expect([status, stdout, read('a.solution.csv')]).toEqual([0, expect.stringMatching(/^refused/), MOVES]);
  });
});
