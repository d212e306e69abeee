// Files of several puzzles. Only their places are kept, and each is read when it is wanted.
import type { Format } from '../format-names';
import type { Reading } from '../reading';
import type { Line } from '../text/lines';
import type { Outline } from '../text/outline';
import { mayBeCells, touches } from '../text/resemblance';
import { notesOn } from '../text/skipped';

/** The lines of one puzzle. They are found by headers and blank lines, and no cell is parsed. */
export interface Part {
  readonly first: Line;
  last: Line;
  /** How many of its lines are meant as rows. */
  rows: number;
}

/** How many puzzles show that a text is a collection. */
export const TELLING_PARTS = 16;

export function collect({ above }: Outline, parts: Iterable<Part>, partFormat: Format): Reading {
  const starts: number[] = [];
  const ends: number[] = [];
  const lines: number[] = [];
  for (const { first, last } of parts) {
    starts.push(first.start);
    ends.push(last.start + last.text.length);
    lines.push(first.number);
  }
  const places = { starts: Int32Array.from(starts), ends: Int32Array.from(ends), lines: Int32Array.from(lines) };
  const kind = partFormat === 'lake' ? 'lake' : 'grid';
  const problems = notesOn(above, 'title', (line) => touches(line, lines) && mayBeCells(line));
  return { collection: { kind, partFormat, ...places }, problems };
}
