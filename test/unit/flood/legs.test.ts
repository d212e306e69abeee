// The beam that heads for landmarks, and the search of huge grids that is made of its legs.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Beam } from '../../../src/core/flood/beam/beam';
import { bytesForLeg } from '../../../src/core/flood/beam/leg';
import { Game } from '../../../src/core/flood/rules/game';
import { finishGreedily } from '../../../src/core/flood/rules/greedy';
import { findRegions } from '../../../src/core/flood/rules/regions';
import { replay } from '../../../src/core/flood/rules/replay';
import { BestSoFar } from '../../../src/core/flood/search/best-so-far';
import { SearchContext } from '../../../src/core/flood/search/context';
import { LegSearch } from '../../../src/core/flood/search/legs';
import { floods } from '../../oracles/flood';
import { beam, gridOf, kernel, linedRows, pictureRows, randomRows, runSearch, smallGames, tabulate } from './grids';
import { twinLeg } from './leg-twin';

const LIMITS = { memoryBytes: 2 ** 28, shouldStop: () => false };
const PLAN = { width: 8, spacing: 0.3, stride: 0.4, exponent: 3 };

const gameOf = (rows, start = 0) => new Game(findRegions(gridOf(rows, start))).playForced();

describe('a leg', () => {
  // Widths around a byte and a block of states, and of several blocks.
  it.each([
    [40, 6, 1],
    [40, 4, 8],
    [30, 12, 9],
    [20, 6, 33],
    [20, 5, 64],
    [16, 6, 65],
    [16, 6, 200],
  ])('on a %i-wide grid of %i colours at width %i makes the choices of its twin', (side, colours, width) => {
    const game = gameOf(randomRows(side, side, colours, width));
    const plan = { ...PLAN, width, exponent: colours > 10 ? 2.5 : 3 };
    for (let leg = 0; leg < 2; leg++) {
      const { choices } = beam.runLeg(game, plan, LIMITS);
      expect(choices).toEqual(twinLeg(game, plan));
      game.playChoices(choices);
    }
  });

  it('always gains something, so that legs alone end any game', () => {
    const plans = fc.record({
      width: fc.integer({ min: 1, max: 200 }),
      spacing: fc.constantFrom(0.03, 0.4, 3),
      stride: fc.constantFrom(0.05, 0.35),
      exponent: fc.constantFrom(1.5, 2, 4),
    });
    fc.assert(
      fc.property(smallGames, plans, ({ rows, start }, plan) => {
        const { labels } = gridOf(rows);
        const game = gameOf(rows, start);
        while (!game.isOver) {
          const { regionsLeft } = game;
          game.playChoices(beam.runLeg(game, plan, LIMITS).choices);
          expect(game.regionsLeft).toBeLessThan(regionsLeft);
        }
        const moves = game.moves.map((colour) => labels[colour]);
        expect(floods(rows, moves, start)).toBe(true);
      }),
      { numRuns: 300 },
    );
  });

  it('takes the only way along a row, from either side of the start', () => {
    const game = gameOf([[3, 2, 1, 2, 1, 0, 1, 2, 1, 2, 3]], 5);
    expect(beam.runLeg(game, PLAN, LIMITS).choices).toEqual([1, 2]);
  });

  it.each([1, 8])('keeps within the least memory with %i threads, and says when its tables do not fit', (threads) => {
    const fresh = new Beam(kernel, threads);
    const game = gameOf(randomRows(300, 300, 10, 1));
    const limits = { ...LIMITS, memoryBytes: bytesForLeg(game.regions) };
    expect(fresh.runLeg(game, { ...PLAN, width: 64, spacing: 0.03 }, limits).choices).toBeUndefined();
    const plan = { ...PLAN, width: 64, spacing: 1 };
    expect(fresh.runLeg(game, plan, limits).choices).toEqual(beam.runLeg(game, plan, LIMITS).choices);
    expect(fresh.memory.buffer.byteLength).toBeLessThanOrEqual(limits.memoryBytes + 2 ** 17);
  });

  it('is narrowed to the memory allowed', () => {
    const fresh = new Beam(kernel, 2);
    const game = gameOf(randomRows(60, 60, 10, 1));
    const limits = { ...LIMITS, memoryBytes: 2 ** 22 };
    const { choices, effort } = fresh.runLeg(game, { ...PLAN, width: 2 ** 30 }, limits);
    expect(choices.length).toBeGreaterThan(10);
    expect(effort).toBeGreaterThan(3 * beam.runLeg(game, { ...PLAN, width: 64 }, limits).effort);
    expect(fresh.memory.buffer.byteLength).toBeLessThanOrEqual(limits.memoryBytes + 2 ** 17);
  });

  it('ends after one choice where there is no room for the tips', () => {
    const choicesOn = (side) => beam.runLeg(gameOf(linedRows(side, 30, side)), PLAN, LIMITS).choices;
    expect(choicesOn(101).length).toBeGreaterThan(1);
    expect(choicesOn(281).length).toBe(1);
  });

  it('gives up on its tables as soon as they overflow, and says how many fit', () => {
    const game = gameOf(pictureRows(100));
    let polls = 0;
    const { choices, landmarkRoom } = beam.runLeg(game, PLAN, { ...LIMITS, shouldStop: () => polls++ < 0 });
    // It polls after each table.
    expect([choices, landmarkRoom]).toEqual([undefined, polls]);
    expect(beam.runLeg(game, { ...PLAN, mostLandmarks: landmarkRoom }, LIMITS).choices).toBeDefined();
    expect(beam.runLeg(game, { ...PLAN, mostLandmarks: landmarkRoom + 1 }, LIMITS).choices).toBeUndefined();
  });

  it('has no room for more colours than the kernel can address, whatever memory is allowed', () => {
    const game = new Game({ ...gameOf(randomRows(9, 9, 6, 1)).regions, colourCount: 1_500_000 }).playForced();
    expect(new Beam(kernel, 1).runLeg(game, PLAN, { ...LIMITS, memoryBytes: 2 ** 33 }).landmarkRoom).toBe(0);
  });

  it('has no choices wherever it is stopped, and leaves nothing behind for the next', () => {
    const game = gameOf(randomRows(60, 60, 6, 1));
    const whole = beam.runLeg(game, PLAN, LIMITS);
    for (let polls of [0, 2, 20, 40]) {
      expect(beam.runLeg(game, PLAN, { ...LIMITS, shouldStop: () => polls-- <= 0 }).choices).toBeUndefined();
      expect(beam.runLeg(game, PLAN, LIMITS)).toEqual(whole);
    }
  });
});

describe('a search in legs', () => {
  const scattered = randomRows(240, 240, 8, 2);
  /** Each stripe is one region with hundreds of neighbours. */
  const striped = tabulate(240, 240, (row, column) => (row > 150 && row % 6 === 0 ? 0 : scattered[row][column]));

  it.each([
    ['few colours', randomRows(320, 320, 6, 1), 0, 0.92, 2500],
    ['many colours', randomRows(150, 150, 60, 1), 0, 0.94, 9000],
    ['a start in the centre', scattered, 240 * 120 + 120, 0.92, 6000],
    ['long regions', striped, 0, 0.92, 2500],
    ['a thin grid', randomRows(5, 3000, 100, 1), 0, 1, 9000],
  ])('beats the first answer on %s', (_, rows, start, fraction, polls) => {
    const grid = gridOf(rows, start);
    const { moves, reports } = runSearch(grid, { polls });
    expect(replay(grid, moves).cellsLeft).toBe(0);
    expect(moves.length).toBeLessThan(fraction * reports[0].moves.length);
  });

  it('is not short of memory where a background touches the flood', () => {
    const regions = findRegions(gridOf(pictureRows(160)));
    const { moves } = finishGreedily(new Game(regions));
    const best = new BestSoFar({ moves, lowerBound: 0, isShortOfMemory: false }, () => {});
    new LegSearch(new SearchContext(regions, best, { ...LIMITS, beam: () => beam })).improve();
    expect(best.result.isShortOfMemory).toBe(false);
    expect(best.length).toBeLessThan(moves.length);
  });

  it('says so when it has no room for a leg [long]', () => {
    const grid = gridOf(randomRows(800, 800, 10, 1));
    const { moves, isShortOfMemory } = runSearch(grid, { polls: 1500, megabytes: 16 });
    expect([replay(grid, moves).cellsLeft, isShortOfMemory]).toEqual([0, true]);
  });
});
