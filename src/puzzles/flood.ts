import { Game } from '../flood/game';
import { colourOf, type Grid } from '../flood/grid';
import { lowerBoundOf } from '../flood/outlook';
import type { Finding } from '../flood/record';
import { findRegions } from '../flood/regions';
import { replay } from '../flood/replay';
import { search } from '../flood/search';
import { readMoves, readsAsSolution, writeMoves } from '../formats/solution-file';
import { counted } from '../formats/wording';
import type { FloodAnswer, Puzzle, Solution } from './puzzle';

export function floodPuzzle(grid: Grid): Puzzle {
  return {
    kind: 'flood',
    description: `${grid.rows}×${grid.columns}, ${counted(grid.labels.length, 'colour')}`,
    solve({ known, report, ...resources }) {
      let replayed: readonly number[] | undefined;
      const finding = search(grid, {
        ...resources,
        known: known?.answer.kind === 'flood' ? coloursOf(grid, known.answer.moves) : undefined,
        report(found) {
          if (found.moves !== replayed && !floods(grid, found.moves)) throw new Error('Its moves failed the replay.');
          replayed = found.moves;
          report(solutionOf(grid, found));
        },
      });
      return solutionOf(grid, finding);
    },
    judge(content, proven = 0) {
      const labels = readMoves(content)?.map(({ label }) => label);
      if (!labels) return { is: readsAsSolution(content) ? 'wrong' : 'foreign' };
      const moves = coloursOf(grid, labels);
      if (moves.includes(-1) || !floods(grid, moves)) return { is: 'wrong', moves: labels };
      // Every colour but the last one standing has to be played, whatever else is known.
      const lowerBound = Math.max(proven, grid.labels.length - 1);
      return { is: 'valid', solution: solutionOf(grid, { moves, lowerBound, isShortOfMemory: false }) };
    },
    quickBound: () => lowerBoundOf(new Game(findRegions(grid))),
    picture: () => ({
      kind: 'flood',
      ...grid,
      cells: grid.labels.length <= 256 ? new Uint8Array(grid.cells) : grid.cells.slice(),
      labels: Float64Array.from(grid.labels),
    }),
  };
}

function coloursOf(grid: Grid, labels: readonly number[]): number[] {
  return labels.map((label) => colourOf(grid, label));
}

function floods(grid: Grid, moves: readonly number[]): boolean {
  return replay(grid, moves).cellsLeft === 0;
}

function solutionOf({ labels }: Grid, { moves: colours, lowerBound, isShortOfMemory }: Finding): Solution {
  const moves = colours.map((colour) => labels[colour]);
  const optimal = lowerBound === moves.length;
  const answer: FloodAnswer = {
    kind: 'flood',
    moves,
    lowerBound,
    optimal,
    ...(isShortOfMemory && { limitedBy: 'memory' }),
  };
  const doubt = `at least ${lowerBound}${isShortOfMemory ? '; a proof needs more memory' : ''}`;
  const summary = `${counted(moves.length, 'move')}, ${optimal ? 'proven optimal' : `best found (${doubt})`}`;
  return { answer, cost: moves.length, lowerBound, summary, text: writeMoves(moves) };
}
