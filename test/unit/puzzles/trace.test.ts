import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generatePuzzle } from '../../../src/api/generate';
import { obstacleToSheet, sheetAnswer, sheetQuestion } from '../../../src/api/exporting/sheet';
import { drawTrace } from '../../../src/api/exporting/text-boards';
import { traceAsJson } from '../../../src/api/exporting/trace-json';
import { openPuzzle } from '../../../src/api/read';
import { floodPuzzle } from '../../../src/core/puzzles/flood';
import { traceAsMarkdown } from '../../../src/words/trace';
import { floodSteps } from '../../oracles/flood';
import { fourQueues } from '../../oracles/lake';
import { printedQueues } from '../../oracles/lake-days';
import { gridOf, smallGames } from '../flood/grids';

const open = (content) => openPuzzle({ content }).puzzle!;
const jsonOf = (puzzle, options) =>
  [...traceAsJson(puzzle, options)]
    .join('')
    .match(/.+/g)!
    .map((line) => JSON.parse(line));
const pairs = (cells, columns, from) =>
  cells.map((cell) => [Math.floor(cell / columns) + from, (cell % columns) + from]);
const textsIn = (svg: string) => Array.from(svg.matchAll(/>([^<]+)<\/text>/g), ([, text]) => text);
const bit = fc.constantFrom(0 as const, 1 as const);

describe('A trace', () => {
  function expectQueues(recipe, swan, countFrom, allDays) {
    const text = new TextDecoder().decode(generatePuzzle({ kind: 'lake', ...recipe }));
    const rows = text.trimEnd().split('\n').slice(1);
    const meeting = fourQueues(rows);
    const expected = printedQueues(rows, swan).map((queues, day) => ({
      day,
      ...Object.fromEntries(
        Object.entries(queues).map(([name, cells]) => [name, pairs(cells, recipe.columns, countFrom)]),
      ),
      met: day >= meeting,
    }));
    const traced = jsonOf(open(text), { swan, countFrom, allDays });
    expect(JSON.stringify(traced)).toBe(JSON.stringify(allDays ? expected : expected.slice(0, meeting + 1)));
  }

  it('has the queues that a student’s program prints', () => {
    const side = fc.integer({ min: 2, max: 12 });
    const recipe = fc.record({
      rows: side,
      columns: side,
      shape: fc.constantFrom('random', 'natural'),
      seed: fc.nat(),
    });
    fc.assert(fc.property(recipe, bit, bit, fc.boolean(), expectQueues));
    expectQueues({ rows: 200, columns: 300, shape: 'natural', seed: 1 }, 0, 1, false); // its lists come in pieces
  });

  it('has what each move floods and each colour would unlock, whatever the moves', () => {
    fc.assert(
      fc.property(smallGames, fc.array(fc.nat(6), { maxLength: 8 }), bit, ({ rows, start }, played, countFrom) => {
        const colours = [...new Set(rows.flat())];
        const moves = played.map((at) => colours[at % colours.length]);
        const cellsAt = (list, step) =>
          floodSteps(rows, list, start).flatMap((at, cell) => (at === step ? [cell] : []));
        const traced = jsonOf(floodPuzzle(gridOf(rows, start)), { moves, swan: 0, countFrom });
        expect(traced.map((line) => line.played)).toEqual([undefined, ...moves]);
        for (const { move, taken, cellsLeft, unlocks } of traced) {
          const sofar = moves.slice(0, move);
          expect(taken).toEqual(pairs(cellsAt(sofar, move), rows[0].length, countFrom));
          expect(cellsLeft).toBe(cellsAt(sofar, undefined).length);
          const gains = colours.map((colour) => [colour, cellsAt([...sofar, colour], move + 1).length]);
          expect(new Map(unlocks.map(({ colour, cells }) => [colour, cells]))).toEqual(
            new Map(gains.filter(([, cells]) => cells)),
          );
        }
      }),
    );
  });

  it('draws days side by side, above their queues', () => {
    const markdown = traceAsMarkdown(
      drawTrace(open('2 6\nL.XXXL\nXXXXXX\n'), { swan: 0, countFrom: 0 }),
      'a`b*.txt',
      {},
    );
    expect(markdown).toContain('## `` a`b*.txt ``: 2×6 lake\n\nThe swans meet on day 2.');
    expect(markdown).toContain(
      [
        'Day 0               Day 1               Day 2: they meet',
        '   0 1 2 3 4 5         0 1 2 3 4 5         0 1 2 3 4 5',
        ' +------------       +------------       +------------',
        '0| L o # X x L      0| L ~ o # . L      0| L ~ ~ o o L',
        '1| # # X X X x      1| o o # X x .      1| ~ ~ o # o o',
      ].join('\n'),
    );
    expect(markdown).toContain('| `nextSwan` | **3:** (0,2) (1,0) (1,1) | **2:** (0,3) (1,2) | **1:** (1,3) |');
  });

  it('draws moves with their colours’ own numbers, and marks the one that is played', () => {
    const trace = drawTrace(open('7,10\n3,10\n'), { moves: [10, 3], swan: 0, countFrom: 1 });
    const markdown = traceAsMarkdown(trace, 'grid.csv', {});
    expect(markdown).toMatch(
      /^1\| {2}\* 10 +1\| {2}\. {2}\* +1\| {2}\. {2}\.\n2\| {2}3 10 +2\| {2}3 {2}\* +2\| {2}\* {2}\.$/m,
    );
    expect(markdown).toContain('| Colour 10 unlocks | **2 cells, the last of this colour** | – | – |');
  });
});

describe('A sheet', () => {
  const boardsOf = (puzzle, solution, countFrom) => ({
    question: sheetQuestion(puzzle, countFrom).board,
    answer: sheetAnswer(puzzle, solution, countFrom).board,
  });

  it('draws a grid’s colours, and apart from them the move that floods each cell', () => {
    const solution = { kind: 'grid', moves: [10, 3], lowerBound: 2 } as const;
    const { question, answer } = boardsOf(open('7,10,10\n3,10,3\n'), solution, 0);
    expect(textsIn(question).join(' ')).toBe('7 10 10 3 10 3 0 1 2 0 1');
    expect(textsIn(answer).join(' ')).toBe('0 1 1 2 1 2 0 1 2 0 1');
  });

  it('draws a lake’s swans, and apart from them the days and the route', () => {
    const solution = { kind: 'lake', days: 2, meeting: { row: 1, column: 3 } } as const;
    const { question, answer } = boardsOf(open('1 6\nLXXXLX\n'), solution, 1);
    expect(
      [question, answer].map((svg) => [textsIn(svg).slice(0, -7).join(''), svg.match(/<circle/g)!.length]),
    ).toEqual([
      ['LL', 2],
      ['L121L1', 5],
    ]);
  });

  it('takes the usual lake and a 50×50 grid, and no more', () => {
    const fits = (recipe) => !obstacleToSheet(open(generatePuzzle({ rows: 3, seed: 1, ...recipe })));
    expect([80, 81].map((columns) => fits({ kind: 'lake', shape: 'solid', columns }))).toEqual([true, false]);
    expect([50, 51].map((columns) => fits({ kind: 'grid', colours: 6, columns }))).toEqual([true, false]);
  });
});
