// What traces and sheets both say.
import type { CountFrom } from '../api/exporting/trace';
import type { Place } from '../core/puzzles/place';
import type { Description } from '../core/puzzles/puzzle';
import { describePuzzle } from './solutions';

function renumbered({ row, column }: Place, countFrom: CountFrom): Place {
  return { row: row - 1 + countFrom, column: column - 1 + countFrom };
}

/** As `describePuzzle`, with the start cell in this way of counting. */
export function describeCounting(puzzle: Description, countFrom: CountFrom): string {
  const start = puzzle.kind === 'grid' && puzzle.start && renumbered(puzzle.start, countFrom);
  return describePuzzle(start ? { ...puzzle, start } : puzzle);
}
