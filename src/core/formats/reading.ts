import type { Grid } from '../flood/rules/grid';
import type { Lake } from '../lake/lake';
import { message, type Message } from '../message';
import type { CellMap } from './cell-map';
import type { Format } from './format-names';
import { refusal, type Problem } from './problem';
import type { Line, Range } from './text/lines';

export interface ReadOptions {
  /** By default it is worked out from the text. */
  readonly format?: Format;
  /** What stands between the cells of a table. By default it is worked out too. */
  readonly separator?: string;
  /** The number of the text's first line, where the text is a part of a file. */
  readonly firstLine?: number;
}

/** It holds a grid, a lake, a collection, or at least one error. */
export interface Reading {
  readonly grid?: Grid;
  readonly lake?: Lake;
  /** Present with a grid or a lake. */
  readonly cellMap?: CellMap;
  readonly collection?: Collection;
  readonly problems: readonly Problem[];
  /** Absent if the text is in none. */
  readonly format?: Format;
  /** Where the text is refused as ambiguous: the formats among which the user has to choose. */
  readonly readings?: readonly Format[];
}

/** Where the puzzles are in a text that holds several. Each part of the text reads as one puzzle, or as its errors. */
export interface Collection {
  readonly kind: 'grid' | 'lake';
  readonly partFormat: Format;
  /** For each puzzle, the offsets in the text between which it lies, and the number of its first line. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly lines: Int32Array;
}

export function refused(why: Message, place?: Range | Line): Reading {
  return { problems: [refusal(why, place)] };
}

export function notInFormat(format: Format, line: Line): Reading {
  return refused(message('notInFormat', { format }), line);
}
