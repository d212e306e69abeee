import type { Puzzle } from '../../core/puzzles/puzzle';
import { coordinatesOf, tracedSteps, type TraceOptions } from './trace';

/** One day of a large lake can be longer than a string may be. */
const CELLS_PER_PIECE = 10_000;

/** A line of JSON for each step, in pieces. `index` is the puzzle's place in a collection. */
export function* traceAsJson(puzzle: Puzzle, options: TraceOptions, index?: number): Generator<string> {
  const pair = (cell: number): string => `[${coordinatesOf(cell, puzzle.description.columns, options.countFrom)}]`;
  for (const step of tracedSteps(puzzle, options)) {
    let text = '';
    const fields = Object.entries({ index, ...step }).filter(([, value]) => value !== undefined);
    for (const [at, [name, value]] of fields.entries()) {
      text += `${at === 0 ? '{' : ','}"${name}":`;
      if (!(value instanceof Int32Array)) {
        text += JSON.stringify(value);
        continue;
      }
      text += `[${Array.from(value.subarray(0, CELLS_PER_PIECE), pair).join()}`;
      for (let from = CELLS_PER_PIECE; from < value.length; from += CELLS_PER_PIECE) {
        yield text;
        text = `,${Array.from(value.subarray(from, from + CELLS_PER_PIECE), pair).join()}`;
      }
      text += ']';
    }
    yield `${text}}\n`;
  }
}
