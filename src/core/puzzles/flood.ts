import type { SearchResult } from '../flood/search/best-so-far';
import { Game } from '../flood/rules/game';
import { colourOf, coloursOfMoves, createGrid, type Grid } from '../flood/rules/grid';
import { findLosses } from '../flood/review/losses';
import { gridAfter } from '../flood/rules/position';
import { lowerBoundOf } from '../flood/rules/wild-distances';
import { findRegions } from '../flood/rules/regions';
import { replay } from '../flood/rules/replay';
import { search } from '../flood/search/search';
import { isBareAnswer } from '../formats/solution-file';
import { startCell } from '../formats/start';
import { labelsOf } from '../formats/answers/written-moves';
import { describeGridCell } from './cells';
import { playAnswer, reviewMoves } from './flood-review';
import { placeOf } from './place';
import type { Puzzle, SolveContext } from './puzzle';
import { unreadable, whyNoAnswer } from './review';
import { boundOf, costOf, floodSolution, movesOf, withBound, type Solution } from './solution';
import { floodTimeline } from './timeline';

export function floodPuzzle(grid: Grid): Puzzle {
  const { rows, columns, labels, symbols, start } = grid;
  const moveLimit = start === 0 ? grid.moveLimit : undefined;
  let quickBound: number | undefined;
  return {
    description: {
      kind: 'grid',
      rows,
      columns,
      colours: labels.length,
      start: start ? placeOf(start, columns) : undefined,
      ...(symbols && { symbols }),
      ...(moveLimit !== undefined && { moveLimit }),
    },
    solve: (context) => solve(grid, context),
    standingOf(answer) {
      const played = playAnswer(grid, answer, false);
      if ('message' in played) return { is: isBareAnswer(answer, symbols) ? 'wrong' : 'foreign' };
      const moves = labelsOf(played.written);
      // Every colour but the start's has to be played, whatever else is known.
      const solution = played.isValid ? floodSolution(moves, labels.length - 1, symbols) : undefined;
      // A file with a user's own words in it is never a solution that a better one may replace.
      const isDoubtful = !solution || played.notes.some(({ message }) => message.code === 'skippedInAnswer');
      if (isDoubtful && !isBareAnswer(answer, symbols)) return { is: 'foreign', solution };
      return solution ? { is: 'valid', solution } : { is: 'wrong', moves };
    },
    review(answer) {
      const played = playAnswer(grid, answer);
      if ('message' in played) return unreadable(whyNoAnswer(answer) ?? played);
      // The rows of a grid of digits or letters read as moves that are no colours.
      const problem = played.colours.every((colour) => colour < 0) ? whyNoAnswer(answer) : undefined;
      return problem ? unreadable(problem) : reviewMoves(grid, played, moveLimit);
    },
    findLosses(game, best, resources, { earlier, isFirstLossEnough }) {
      const moves = coloursOfMoves(grid, game);
      if (moves.includes(-1)) return undefined;
      const question = { moves, best: coloursOf(grid, best), lowerBound: boundOf(best), earlier, isFirstLossEnough };
      return { ...findLosses(grid, question, resources), ...(symbols && { symbols }) };
    },
    after(moves) {
      const colours = moves.map((label) => colourOf(grid, label));
      if (colours.includes(-1)) return undefined;
      // Made afresh, since a bound counts the colours, and some may be gone.
      const numbers = new Float64Array(gridAfter(grid, colours).cells).map((colour) => labels[colour]);
      return floodPuzzle({ ...createGrid(rows, columns, numbers), symbols, start });
    },
    from(other) {
      const cell = startCell(grid, other);
      return typeof cell === 'number' && cell !== start ? floodPuzzle({ ...grid, start: cell }) : undefined;
    },
    quickBound: () => (quickBound ??= lowerBoundOf(new Game(findRegions(grid)))),
    timeline: (moves = []) => floodTimeline(grid, moves),
    describeCell: (cell, moves) => describeGridCell(grid, cell, moves),
    picture: () => ({
      kind: 'grid',
      ...grid,
      cells: labels.length <= 256 ? new Uint8Array(grid.cells) : grid.cells.slice(),
      labels: Float64Array.from(labels),
    }),
  };
}

function solve(grid: Grid, { known, report, shouldStop, beam, memoryBytes }: SolveContext): Solution {
  const provenBound = known ? boundOf(known) : 0;
  let replayed: readonly number[] | undefined;
  const result = search(grid, {
    beam,
    memoryBytes,
    // Any quick solution beats one with more moves than cells, which is not worth copying.
    known: known && costOf(known) < grid.cells.length ? coloursOf(grid, known) : undefined,
    shouldStop: () => (replayed?.length ?? Infinity) <= provenBound || shouldStop(),
    report(found) {
      if (found.moves !== replayed && !floods(grid, found.moves)) throw new Error('Its moves failed the replay.');
      replayed = found.moves;
      report(withBound(solutionOf(grid, found), provenBound));
    },
  });
  return withBound(solutionOf(grid, result), provenBound);
}

function coloursOf(grid: Grid, solution: Solution): number[] {
  return (movesOf(solution) ?? []).map((label) => colourOf(grid, label));
}

function floods(grid: Grid, moves: readonly number[]): boolean {
  return replay(grid, moves).cellsLeft === 0;
}

function solutionOf({ labels, symbols }: Grid, { moves, lowerBound, isShortOfMemory }: SearchResult): Solution {
  const numbers = moves.map((colour) => labels[colour]);
  const solution = floodSolution(numbers, lowerBound, symbols);
  return isShortOfMemory ? { ...solution, limitedBy: 'memory' } : solution;
}
