// A run over a collection that is stopped, killed or disturbed, and the run after it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { randomRows } from '../flood/grids';
import { asLines, boards, collectionOf } from './boards';
import { CLI, cwd, given, jsonLines, read, run } from './command';

const SOLUTION = 'a.txt.solution.csv';
const [FIRST, SECOND, LAST] = boards(3);
const HARD = randomRows(40, 40, 12, 1);
const rows = () => read(SOLUTION).split('\n').slice(0, -1);

function start(...flags: string[]) {
  const child = spawn(process.execPath, [CLI, 'solve', 'a.txt', '--json', ...flags], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, exit: once(child, 'exit'), stderr: text(child.stderr) };
}

/** Resolves during the search of the hard grid, once the rows of the two before it are saved. */
async function startUpToHardGrid(grids: number[][][]) {
  given({ 'a.txt': collectionOf(grids) });
  const started = start('--threads', '1', '--time', '50');
  const stdout = text(started.child.stdout);
  await expect.poll(() => fs.existsSync(path.join(cwd, SOLUTION)) && rows().length, { timeout: 20_000 }).toBe(2);
  return { ...started, stdout };
}

test('rows that are done are not searched again, until the file is complete', () => {
  given({ 'a.txt': collectionOf([FIRST, SECOND, LAST]) });
  run('solve', 'a.txt');
  const best = rows();
  given({ [SOLUTION]: `${best[0]},0\n\n${best[2]}\n` });
  const { stdout, stderr } = run('solve', 'a.txt', '--json');
  expect(jsonLines(stdout).map(({ carriedOver }) => carriedOver)).toEqual([true, undefined, true]);
  expect([stderr, rows()]).toEqual([expect.stringContaining('2 of 3 rows'), best.with(0, `${best[0]},0`)]);
  expect([run('solve', 'a.txt').stderr, rows()]).toEqual([expect.stringContaining('1 longer solution'), best]);
});

test('a file with a wrong row is not from a stopped run', () => {
  given({ 'a.txt': collectionOf([FIRST, SECOND, LAST]) });
  run('solve', 'a.txt');
  const best = rows();
  given({ [SOLUTION]: `${best[0]},0\n0\n` });
  expect([run('solve', 'a.txt').stderr, rows()]).toEqual([expect.not.stringContaining('Continuing'), best]);
});

test('the empty rows of a broken puzzle and of a grid of one colour leave a file complete', () => {
  given({ 'a.txt': '1111\n0x?1\n0001\n', [SOLUTION]: '\n\n1,0\n' });
  run('solve', 'a.txt', '--format', 'lines');
  expect(rows()).toEqual(['', '', '1']);
});

test('the file is written even when nobody reads the output', async () => {
  given({ 'a.txt': asLines(boards(2000, 3, 3)) });
  const { child, exit } = start('--format', 'lines');
  child.stdout.destroy();
  expect([await exit, rows().length]).toEqual([[0, null], 2000]);
});

// Windows cannot send another process a signal that it may handle.
describe.skipIf(process.platform === 'win32')('after a signal', { timeout: 30_000 }, () => {
  test.each([
    ['SIGINT', [130, null]],
    ['SIGKILL', [null, 'SIGKILL']],
  ] as const)('%s, the search that was cut short is done again', async (signal, status) => {
    const { child, exit } = await startUpToHardGrid([FIRST, SECOND, HARD, LAST]);
    child.kill(signal);
    expect([await exit, rows().length]).toEqual([status, 2]);
    const lines = jsonLines(run('solve', 'a.txt', '--time', '0', '--json').stdout);
    expect(lines.map(({ carriedOver }) => carriedOver)).toEqual([true, true, undefined, undefined]);
    expect(rows()).toEqual(lines.map(({ moves }) => String(moves)));
  });

  test('a run that is carrying on can be stopped in its turn, and its earlier rows stay done', async () => {
    given({ 'a.txt': collectionOf([FIRST, SECOND, LAST]) });
    run('solve', 'a.txt');
    const [, second, last] = rows();
    given({ 'a.txt': collectionOf([FIRST, HARD, SECOND, HARD, LAST]), [SOLUTION]: `\n\n${second}\n\n${last}\n` });
    // Once the first line is out, the one thread is on the first hard grid.
    const stopped = async () => {
      const { child, stderr } = start('--threads', '1', '--time', '50');
      let stdout = '';
      child.stdout.on('data', (chunk) => (stdout += chunk));
      await expect.poll(() => stdout, { timeout: 20_000 }).toContain('\n');
      child.kill('SIGINT');
      await once(child, 'close');
      return [jsonLines(stdout).map(({ carriedOver }) => carriedOver === true), await stderr, rows().map(Boolean)];
    };
    const [twoLeft, filled] = [expect.stringContaining('2 of 5 puzzles unfinished'), [true, false, true, false, true]];
    expect(await stopped()).toEqual([[false, false, true, false, true], twoLeft, filled]);
    expect(await stopped()).toEqual([filled, twoLeft, filled]);
  });

  test('every puzzle still has its line, and the stop is told once', async () => {
    const { child, stdout, stderr } = await startUpToHardGrid([FIRST, SECOND, HARD, ...boards(12_000, 2, 2)]);
    child.kill('SIGINT');
    const lines = jsonLines(await stdout);
    expect([lines.length, lines[2].solutionFile, lines.at(-1)]).toMatchObject([12_003, undefined, { error: {} }]);
    expect((await stderr).match(/error: .*/g)).toEqual([expect.stringContaining('12,001 of 12,003')]);
  });

  test('the best so far is written if that completes the file', async () => {
    const { child, exit } = await startUpToHardGrid([FIRST, SECOND, HARD]);
    child.kill('SIGINT');
    expect([await exit, run('check', 'a.txt', '--time', '0').status]).toEqual([[0, null], 0]);
  });

  test('that best does not pass for done when a puzzle is added', async () => {
    const { child, exit } = await startUpToHardGrid([FIRST, SECOND, HARD]);
    child.kill('SIGINT');
    await exit;
    const carriedOverIn = (grids: number[][][]) => {
      given({ 'a.txt': collectionOf(grids) });
      return jsonLines(run('solve', 'a.txt', '--time', '0', '--json').stdout).filter((line) => line.carriedOver).length;
    };
    expect(carriedOverIn([FIRST, SECOND, HARD, LAST])).toBe(0);
    // Now every row has had its search.
    expect(carriedOverIn([FIRST, SECOND, HARD, LAST, FIRST])).toBe(4);
  });

  test('a file that was set aside is named, even if a later write fails', async () => {
    given({ [SOLUTION]: '0\n' });
    const { child, stderr } = await startUpToHardGrid([FIRST, SECOND, HARD]);
    given({ [SOLUTION]: 'mine' });
    child.kill('SIGINT');
    expect([await stderr, read(`${SOLUTION}.1.bak`)]).toEqual([expect.stringContaining(`${SOLUTION}.1.bak`), '0\n']);
  });

  test('a file that something else has changed is left as it is', async () => {
    const { child, exit, stderr } = await startUpToHardGrid([FIRST, SECOND, HARD]);
    given({ [SOLUTION]: 'mine' });
    child.kill('SIGINT');
    expect([await exit, read(SOLUTION), await stderr]).toEqual([[2, null], 'mine', expect.stringContaining('changed')]);
  });
});
