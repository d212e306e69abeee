// Single passes of the kernel, beside a plain twin that says what they compute.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Beam } from '../../../src/core/flood/beam/beam';
import { fewestMoves, floods } from '../../oracles/flood';
import { beam, kernel, linedRows, randomRows, runSearch, setUp, smallGames } from './grids';
import { twinPass } from './twin';

const LIMITS = { memoryBytes: 2 ** 28, shouldStop: () => false };
const WIDE = { width: 100_000, exponent: 2 };

describe('against brute force', () => {
  const check = (property) =>
    fc.assert(
      fc.property(smallGames, fc.integer({ min: 1, max: 4 }), ({ rows, start }, width) => {
        const { subgraph, forcedCount, labelsOf } = setUp(rows, start);
        fc.pre(subgraph.regionCount > 0);
        const solves = (choices) => floods(rows, labelsOf(choices), start);
        property({ subgraph, width, solves, fewest: fewestMoves(rows, start) - forcedCount });
      }),
      { numRuns: 150 },
    );

  it('dropping covered, idle and hopeless children loses no optimum', () =>
    check(({ subgraph, fewest, solves }) => {
      for (const maxChoices of [fewest, fewest + 3]) {
        const { choices, minChoices } = beam.run(subgraph, { ...WIDE, maxChoices }, LIMITS);
        expect([choices.length, minChoices, solves(choices)]).toEqual([fewest, fewest, true]);
      }
      const tooFew = beam.run(subgraph, { ...WIDE, maxChoices: fewest - 1 }, LIMITS);
      expect([tooFew.choices, tooFew.minChoices]).toEqual([undefined, fewest]);
    }));

  it('a pass that cut a state, for width or as a near copy, claims no bound', () =>
    check(({ subgraph, width, fewest }) => {
      const narrow = beam.run(subgraph, { ...WIDE, width, maxChoices: fewest + 1 }, LIMITS);
      expect(narrow.minChoices).toBe(narrow.wasFull ? 0 : fewest);
      expect(beam.run(subgraph, { ...WIDE, probeLimit: 8, maxChoices: fewest }, LIMITS).minChoices).toBe(0);
    }));
});

describe('against the twin', () => {
  // Widths around the sizes of a block and a tile, on subgraphs with rows of one vector and of several.
  it.each([
    [12, 6, 1],
    [12, 6, 3],
    [16, 4, 64],
    [9, 40, 65],
    [13, 8, 127],
    [13, 8, 129],
    [30, 5, 20],
    [13, 8, 600],
  ])('a %i-wide grid of %i colours at width %i gives as many choices and states', (side, colours, width) => {
    const { subgraph } = setUp(randomRows(side, side, colours, width));
    const plan = { width, maxChoices: 200, exponent: 2 };
    const { choices, statesKept } = beam.run(subgraph, plan, LIMITS);
    expect({ choices, statesKept }).toEqual(twinPass(subgraph, plan));
  });
});

describe('a shared look-ahead', () => {
  it.each([
    ['a few blocks', randomRows(13, 13, 8, 1), 300],
    ['more colours than one takes', randomRows(12, 12, 36, 1), 128],
  ])('gives the choices and states of the twin, with %s', (_, rows, width) => {
    const { subgraph } = setUp(rows);
    const plan = { width, maxChoices: 200, exponent: 2, sharesLookAheads: true };
    const { choices, statesKept, effort } = beam.run(subgraph, plan, LIMITS);
    expect({ choices, statesKept }).toEqual(twinPass(subgraph, plan));
    expect(effort).toBeLessThan(beam.run(subgraph, { ...plan, sharesLookAheads: false }, LIMITS).effort);
  });

  it('weighs the steps beyond the last choice, which only forced moves would reach', () => {
    const tail = Array.from({ length: 40 }, (_, row) => Array(18).fill(10 + row));
    const { subgraph } = setUp([...randomRows(18, 18, 10, 1), ...tail]);
    const plan = { width: 128, maxChoices: 36, exponent: 2, sharesLookAheads: true };
    // This leaves other weights behind.
    beam.run(subgraph, { width: 1, maxChoices: 200, exponent: 12 }, LIMITS);
    const { choices, statesKept } = beam.run(subgraph, plan, LIMITS);
    expect({ choices, statesKept }).toEqual(twinPass(subgraph, plan));
  });

  it('is the same where its waves have no room for all colours, as where each thread has one colour', () => {
    const { subgraph } = setUp(linedRows(60, 30, 48));
    const plan = { width: 128, maxChoices: 999, exponent: 2, probeLimit: 16, sharesLookAheads: true };
    const result = beam.run(subgraph, plan, LIMITS);
    expect(result.choices).toBeDefined();
    expect(result).toEqual(new Beam(kernel, 32).run(subgraph, plan, LIMITS));
  });
});

describe('a large proof', () => {
  const { grid, subgraph, forcedCount } = setUp(randomRows(18, 18, 8, 2));
  const fewest = runSearch(grid).moves.length - forcedCount;
  const plan = { ...WIDE, maxChoices: fewest };

  it('keeps the same states with its children grouped, in a memory that has to grow', () => {
    const fresh = new Beam(kernel, 1);
    const before = fresh.memory.buffer.byteLength;
    const { choices, minChoices, statesKept } = fresh.run(subgraph, { ...plan, proofBudget: Infinity }, LIMITS);
    expect([choices.length, minChoices]).toEqual([fewest, fewest]);
    expect(statesKept).toBeGreaterThan(200_000); // enough for a layer to need a second digest
    expect(beam.run(subgraph, { ...plan, probeLimit: subgraph.regionCount }, LIMITS).statesKept).toBe(statesKept);
    expect(fresh.memory.buffer.byteLength).toBeGreaterThan(before);
  });

  it('keeps within the memory allowed, and then claims no bound', () => {
    const fresh = new Beam(kernel, 1);
    const result = fresh.run(subgraph, { ...plan, proofBudget: Infinity }, { ...LIMITS, memoryBytes: 2 ** 20 });
    expect(result).toMatchObject({ limit: 'memory', minChoices: 0 });
    expect(fresh.memory.buffer.byteLength).toBeLessThanOrEqual(2 ** 20 + 2 ** 17);
  });

  it('that does not fit leaves the search improving, and saying why', () => {
    const { isShortOfMemory, moves, lowerBound } = runSearch(grid, { megabytes: 1, polls: 20_000 });
    expect([isShortOfMemory, moves.length]).toEqual([true, fewest + forcedCount]);
    expect(lowerBound).toBeLessThan(moves.length);
  });
});
