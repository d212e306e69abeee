import type { Problem } from './problem';
import { counted, refusal } from './wording';

export const MOST_BYTES = 64 * 1024 * 1024;
export const MOST_CELLS = { grid: 4_000_000, lake: 25_000_000 } as const;

/** A reader gives up after this many problems: the rest are seldom news. */
export const MOST_PROBLEMS = 20;

export const FILE_TOO_LARGE = refusal('The file is larger than the limit of 64 MiB.');

export function tooManyCells(puzzle: keyof typeof MOST_CELLS): Problem {
  return refusal(`The ${puzzle} is larger than the limit of ${counted(MOST_CELLS[puzzle], 'cell')}.`);
}
