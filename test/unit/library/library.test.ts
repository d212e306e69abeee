// The built library, beside the built command.
import { getEventListeners } from 'node:events';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { floods, hardGrid } from '../../vscode/puzzles';
import { given, GRID, jsonLines, LAKE, run } from '../cli/command';

const library = createRequire(import.meta.url)('floodthaw');
const { solve, check, generate } = library;

const withoutFiles = ({ file, solutionFile, seconds, ...fields }) => fields;
const FOREVER = { time: 3600, threads: 1 };

test('exports three functions', () => {
  expect(Object.keys(library).sort()).toEqual(['check', 'generate', 'solve']);
});

const EXAMPLES = [...fs.readFileSync('docs/manual/library.md', 'utf8').matchAll(/^```js\r?\n(.*?)^```/gms)].map(
  ([, code]) => code,
);

test('its page has examples', () => expect(EXAMPLES).toHaveLength(4));

test.each(EXAMPLES.map((code, at) => [at + 1, code]))(
  'example %i prints what its comments say, and exits',
  (_, code) => {
    const printed = execFileSync(process.execPath, ['--input-type=module', '--eval', code], {
      encoding: 'utf8',
      env: { ...process.env, NO_COLOR: '1' },
    });
    expect(printed.trim().split(/\r?\n/)).toEqual([...code.matchAll(/; \/\/ (.*)/g)].map(([, said]) => said));
  },
);

describe('gives what the command does', () => {
  test.each([GRID, LAKE, `# a note\n${GRID}`, 'red,blue\nblue,green\n'])('solving %j', async (text) => {
    given({ 'a.txt': text });
    const [expected] = jsonLines(run('solve', 'a.txt', '--json', '--no-write').stdout);
    expect(withoutFiles(await solve(text))).toStrictEqual(withoutFiles(expected));
  });

  test.each([
    [GRID, [2, 0, 1, 2, 0]],
    [GRID, [0, 7]],
    [LAKE, 1],
  ])('checking %j with %j', async (text, answer) => {
    given({ 'a.txt': text, 'mine.txt': [answer].flat().join('\n') });
    const [expected] = jsonLines(run('check', 'a.txt', 'mine.txt', '--json').stdout);
    expect(await check(text, answer)).toStrictEqual(withoutFiles(expected));
  });

  test('generating', async () => {
    const grid = run('generate', 'grid', '--optimum', '5', '--colors', '4', '--seed', '3').stdout;
    const lake = run('generate', 'lake', '--size', '4x9', '--days', '2', '--seed', '3').stdout;
    expect(await generate({ kind: 'grid', optimum: 5, colors: 4, seed: 3 })).toBe(grid);
    expect(await generate({ kind: 'lake', size: '4x9', days: 2, seed: 3 })).toBe(lake);
  });
});

test.each([
  [
    'rows whose first counts, as cells',
    [
      [0, 1, 2, 3],
      [1, 1, 1, 2],
      [2, 1, 1, 3],
      [3, 2, 3, 3],
    ],
    { moves: [1, 2, 3] },
  ],
  ['typed rows', [Uint8Array.of(0, 1), Uint8Array.of(1, 1)], { moves: [1] }],
  ['one column', [[10], [11], [12]], { moves: [11, 12] }],
  ['one column of long numbers', [[123], [456]], { moves: [456], problems: [] }],
  ['one cell', [[1212]], { moves: [] }],
  ['one column of names', [['red'], ['tan']], { moves: ['tan'] }],
  ['bytes from another realm', runInNewContext('Uint8Array.of(48, 44, 49)'), { moves: [1] }],
  ['one row', [[4, 5, 6]], { moves: [5, 6] }],
  [
    'named cells',
    [
      ['red', 'blue'],
      ['blue', 'blue'],
    ],
    { moves: ['blue'] },
  ],
  ['a lake’s lines', ['LXX', 'XXL'], { days: 1 }],
  ['a lake’s cells', [[...'LXXXL']], { days: 2 }],
  ['bytes', Buffer.from(`\ufeff${GRID}`, 'utf16le'), { moves: [0, 2, 0, 1] }],
])('reads %s', async (_, puzzle, expected) => {
  expect(await solve(puzzle)).toMatchObject(expected);
});

test.each([
  ['a first move that could count the others', '0,1,2', [2, 1, 2], { valid: true, length: 3, optimal: false }],
  ['one move of two digits', '0,1,2', [12], { valid: false, length: 1 }],
  ['moves of two digits', '10,11,12', [11, 12], { valid: true, length: 2 }],
  ['no moves', '0,0', [], { valid: true, length: 0 }],
  ['names', 'red,blue,green', ['blue', 'green'], { valid: true, length: 2 }],
  ['a wasted move, on its line', GRID, [0, 2, 2, 0, 1], { problems: [{ line: 3 }, { line: 3 }] }],
  ['bytes', GRID, Buffer.from('0\n2\n0\n1\n'), { valid: true, length: 4 }],
])('checks %s', async (_, puzzle, answer, expected) => {
  expect(await check(puzzle, answer)).toMatchObject(expected);
});

test('solves the puzzle as it was at the call', async () => {
  const [bytes, row] = [Buffer.from('0,1,2'), [0, 1, 2]];
  const solving = Promise.all([solve(bytes), solve([row])]);
  bytes.write('0,0,0');
  row.fill(0);
  expect(await solving).toMatchObject([{ moves: [1, 2] }, { moves: [1, 2] }]);
});

test('gives its caller turns while it takes in large rows, which the caller may change', async () => {
  let isLastCellSeen = false;
  const rows = Array.from({ length: 500 }, () => Array(500).fill(0));
  rows[499][499] = { toString: () => ((isLastCellSeen = true), '1') };
  const solving = solve(rows);
  rows[499].fill(0);
  expect(await new Promise((resolve) => process.nextTick(() => resolve(isLastCellSeen)))).toBe(false);
  expect((await solving).moves).toEqual([1]);
});

test.each([
  ['an empty row', () => solve([[0, 1], [], [1, 2]]), { line: 2 }],
  ['a missing last column', () => solve([[0, 1, undefined]]), { line: 1 }],
  ['a row that is longer than the first', () => solve([[0], [1], [1, 2], [0]]), { line: 3 }],
  ['a name above a column of numbers', () => solve([['oops'], [0], [1]]), { line: 1 }],
  ['a missing move', () => check(GRID, [0, 2, null, 0, 1]), {}],
  [
    'a short row',
    () =>
      solve([
        [0, 1, 1],
        [0, 1, 0],
        [1, 1],
      ]),
    { line: 3 },
  ],
  [
    'a missing cell',
    () =>
      solve([
        [0, 1, 1],
        [0, null, 0],
        [1, 1, 0],
      ]),
    { line: 2 },
  ],
  ['no rows', () => solve([]), {}],
  ['no puzzle', () => solve(undefined), {}],
  ['several puzzles', () => check(`${LAKE}\n${LAKE}`, 2), {}],
  ['a start outside the grid', () => solve(GRID, { start: '9,9' }), {}],
  ['a time that is no number', () => solve(GRID, { time: NaN }), { message: expect.stringMatching(/^time: /) }],
  ['a move that is two', () => check(GRID, [0, '2 0', 1]), { line: 2 }],
  ['an unknown format', () => solve(GRID, { format: 'png' }), { message: expect.stringMatching(/^format: /) }],
  ['an answer that is none', () => check(GRID, 'I gave up'), { line: 1 }],
  ['an order that cannot be met', () => generate({ kind: 'grid', size: 2, optimum: 9 }), {}],
  ['a size of nothing', () => generate({ kind: 'lake', size: 0 }), { message: expect.stringMatching(/^size: /) }],
])('rejects %s with its problems', async (_, call, expected) => {
  const error = await call().then(expect.fail, (error) => error);
  expect(error).toBeInstanceOf(Error);
  expect(error.problems).toContainEqual(
    expect.objectContaining({ severity: 'error', message: error.message, ...expected }),
  );
});

test.each([
  ['a start outside the grid', () => solve(GRID, { start: '9,9' }), / Change the option “start”\.$/],
  ['an unknown start', () => check(GRID, [0], { start: 'middle' }), / Change the option “start”\.$/],
  ['a text with two readings', () => solve('12\n21'), / Use format: 'digits' .* or format: 'column' /],
])('advises its own option for %s', async (_, call, advice) => {
  const { message } = await call().then(expect.fail, (error) => error);
  expect(message).toMatch(advice);
  expect(message).not.toMatch(/--|floodthaw\./);
});

describe('an abort', () => {
  test('gives the last solution that was reported, or a better one', async () => {
    const stopping = new AbortController();
    const lengths: number[] = [];
    const onProgress = ({ moves }) => (lengths.push(moves.length), stopping.abort());
    const { moves, optimal } = await solve(hardGrid(), { ...FOREVER, signal: stopping.signal, onProgress });
    expect([floods(hardGrid(), moves.join('\n')), optimal, lengths.length]).toEqual([true, false, 1]);
    expect(moves.length).toBeLessThanOrEqual(lengths[0]);
  });

  test('before the call still gives a solution, though other calls hold every core', async () => {
    const stopping = new AbortController();
    const others = Array.from({ length: availableParallelism() + 1 }, () =>
      solve(hardGrid(), { ...FOREVER, signal: stopping.signal }),
    );
    const first = await solve(hardGrid(), { ...FOREVER, signal: AbortSignal.abort() }).finally(() => stopping.abort());
    for (const { moves } of [first, ...(await Promise.all(others))])
      expect(floods(hardGrid(), moves.join('\n'))).toBe(true);
  });

  test('needs one listener for any number of calls, so that Node warns of no leak', async () => {
    const { signal } = new AbortController();
    const calls = [solve(GRID, { signal }), check(LAKE, 1, { signal }), generate({ kind: 'grid', signal })];
    await Promise.all([...calls, generate({ kind: 'lake', signal })]);
    expect(getEventListeners(signal, 'abort')).toHaveLength(1);
  });

  test('rejects an order that is being filled', async () => {
    const signal = AbortSignal.timeout(1);
    const error = await generate({ kind: 'lake', size: 3000, days: 99, signal }).then(expect.fail, (error) => error);
    expect(error).toBe(signal.reason);
  });

  test('rejects an order', async () => {
    const signal = AbortSignal.abort('enough');
    await expect(generate({ kind: 'grid', signal })).rejects.toBe('enough');
  });
});

test('an error in onProgress ends the search, and is the caller’s', async () => {
  const error = new Error('mine');
  const onProgress = () => {
    throw error;
  };
  await expect(solve(hardGrid(), { ...FOREVER, onProgress })).rejects.toBe(error);
});
