// What each format writes, it reads back. With one slip in it, a file never becomes another puzzle in silence.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rangeOfCell } from '../../../src/core/formats/cell-map';
import { writePuzzles, type Rows } from '../../../src/core/formats/formats';
import { readPuzzle } from '../../../src/core/formats/read';
import { FORMAT_NAMES, type Format } from '../../../src/core/formats/format-names';
import { readingsOf, rowsOf } from './puzzles-in';
import { linesIn } from './repair';

const SEEDED = { seed: 1, numRuns: 30 };
const COLLECTIONS: Format[] = ['lines', 'squares', 'counted', 'until-0', 'boards', 'lakes'];
const SQUARE: Format[] = ['lines', 'squares', 'counted', 'until-0'];
const GRID_FORMATS = FORMAT_NAMES.filter((format) => !format.startsWith('lake'));

function canWrite(format: Format, rows: Rows): boolean {
  if (format === 'column') return rows[0].length === 1;
  if (format === 'numbered' || format === 'inline') return rows[0].length > 1;
  return !SQUARE.includes(format) || rows.length === rows[0].length;
}

function puzzlesFor(format: Format, least: number, colours: number): fc.Arbitrary<Rows[]> {
  const isLake = format.startsWith('lake');
  const cell = isLake ? fc.constantFrom<number | string>('.', 'X') : fc.noBias(fc.nat(colours - 1));
  const side = fc.integer({ min: least, max: 9 });
  const puzzle = fc.tuple(side, side).chain(([height, width]) => {
    const columns = format === 'column' ? 1 : SQUARE.includes(format) ? height : width;
    const rows = fc.array(fc.array(cell, { minLength: columns, maxLength: columns }), {
      minLength: height,
      maxLength: height,
    });
    return rows.map((all) => (isLake ? all.map((row, at) => (at < 2 ? row.with(at, 'L') : row)) : all));
  });
  return fc.array(
    puzzle,
    COLLECTIONS.includes(format) ? { minLength: 2, maxLength: 4 } : { minLength: 1, maxLength: 1 },
  );
}

function* smallGrids(): Generator<Rows> {
  for (const [rows, columns, colours] of [
    [1, 1, 4],
    [1, 2, 4],
    [2, 1, 4],
    [1, 3, 4],
    [3, 1, 4],
    [2, 2, 4],
    [2, 3, 3],
    [3, 2, 3],
    [3, 3, 2],
  ]) {
    for (let code = 0; code < colours ** (rows * columns); code++) {
      const cells = [...code.toString(colours).padStart(rows * columns, '0')].map(Number);
      yield Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
    }
  }
}

/** Whether, with no format given, the text gives these puzzles, or else is refused. */
function isHonest(text: string, puzzles: readonly Rows[]): boolean {
  const readings = readingsOf(text);
  const isFlagged = [readPuzzle(text), ...readings].some(({ problems }) =>
    problems.some(({ severity }) => severity === 'error'),
  );
  return isFlagged || JSON.stringify(readings.map(rowsOf)) === JSON.stringify(puzzles);
}

test.each(GRID_FORMATS)('every small grid reads back as %s', (format) => {
  const misread = [...smallGrids()].filter((rows) => {
    if (!canWrite(format, rows)) return false;
    const puzzles = COLLECTIONS.includes(format) ? [rows, rows] : [rows];
    const text = writePuzzles(format, puzzles);
    const isSame = (options?) => JSON.stringify(readingsOf(text, options).map(rowsOf)) === JSON.stringify(puzzles);
    return !isSame({ format }) || (format === 'grid' && !isSame());
  });
  expect(misread.slice(0, 3).map((rows) => rows.join('/'))).toEqual([]);
});

test.each(FORMAT_NAMES)('larger puzzles read back as %s, and each cell is found in the file', (format) => {
  const property = fc.property(
    fc
      .constantFrom(3, 10, format === 'digits' || format === 'counted' ? 6 : 16)
      .chain((colours) => puzzlesFor(format, 2, colours)),
    (puzzles) => {
      const text = writePuzzles(format, puzzles);
      const [readings, lines] = [readingsOf(text, { format }), linesIn(text)];
      expect(readings.map(rowsOf), text).toEqual(puzzles);
      const found = readings.map(({ cellMap }, index) =>
        puzzles[index].flat().map((cell, at) => {
          const { start, end } = rangeOfCell(cellMap!, at, (line) => lines[line - 1])!;
          const written = lines[start.line - 1].slice(start.column - 1, end.column - 1);
          return typeof cell === 'string' ? written : parseInt(written, written.length > 1 ? 10 : 36);
        }),
      );
      expect(found, text).toEqual(puzzles.map((rows) => rows.flat()));
    },
  );
  fc.assert(property, SEEDED);
});

// Numbering and totals are ordinary rows until they stand out.
const DETECTED = FORMAT_NAMES.filter((format) => !['numbered', 'totalled', 'column'].includes(format));

test.each(DETECTED)('%s is detected, or is among the readings', (format) => {
  const property = fc.property(puzzlesFor(format, 3, 6), (puzzles) => {
    const text = writePuzzles(format, puzzles);
    const readAs = (options?) => JSON.stringify(readingsOf(text, options).map(rowsOf));
    const { readings = [undefined] } = readPuzzle(text);
    expect(
      readings.map((format) => readAs({ format })),
      text,
    ).toContain(JSON.stringify(puzzles));
  });
  fc.assert(property, SEEDED);
});

/** Slips that leave a trace. A digit changed for another, or a row lost or commented out, leaves none. */
const SLIPS: ((line: string, at: number) => string)[] = [
  (line, at) => line.slice(0, at) + line.slice(at + 1),
  (line, at) => `${line.slice(0, at)}?${line.slice(at + 1)}`,
  (line, at) => `${line.slice(0, at)}-${line.slice(at)}`,
  (line, at) => `${line.slice(0, at)}\n${line.slice(at)}`,
  (line, at) => line.slice(0, at + 1),
  (line) => `${line}${line.slice(-2)}`,
  (line) => `${line} oops`,
  (line) => `${line}\n`,
  (line) => `Input: ${line}`,
];

test.each(DETECTED.filter((format) => format !== 'inline' && format !== 'game-id'))(
  'a slip in %s is never silent',
  (format) => {
    const property = fc.property(
      puzzlesFor(format, 4, 6),
      fc.nat(),
      fc.nat(),
      fc.nat(SLIPS.length - 1),
      (puzzles, row, column, slip) => {
        const lines = writePuzzles(format, puzzles).trimEnd().split('\n');
        const at = row % lines.length;
        // A board's line that is cut to a smaller square, leaves a sound file.
        fc.pre(lines[at] !== '' && !(format === 'lines' && [3, 4].includes(slip)));
        // So does a size that gains a number, and is then as wide as the rows.
        fc.pre(!(format === 'sized' && at === 0 && slip === 5));
        const text = lines.with(at, SLIPS[slip](lines[at], column % lines[at].length)).join('\n');
        expect(isHonest(text, puzzles), `${text}\n`).toBe(true);
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 300 });
  },
);
