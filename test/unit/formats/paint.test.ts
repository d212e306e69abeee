// A stroke changes its cells and nothing else, in every form that a file can have.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { paintText } from '../../../src/api/paint';
import { writePuzzles, type Rows } from '../../../src/core/formats/formats';
import { readPuzzle } from '../../../src/core/formats/read';
import { FORMAT_NAMES, type Format } from '../../../src/core/formats/format-names';
import { reversed, type LineEdit } from '../../../src/core/formats/rewrite';
import { ICE, SWAN, WATER } from '../../../src/core/lake/lake';
import type { Stroke } from '../../../src/core/puzzles/stroke';
import { readingsOf, rowsOf } from './puzzles-in';

const brush = (ink: number, ...cells: number[]): Stroke => ({ is: 'brush', ink, cells });

function applied(text: string, edits: readonly LineEdit[]): string {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  for (const { line, start, before, after } of edits) {
    expect(lines[line - 1].slice(start, start + before.length)).toBe(before);
    lines[line - 1] = lines[line - 1].slice(0, start) + after + lines[line - 1].slice(start + before.length);
  }
  return lines.join('');
}

/** The painted text, or the code of the refusal. */
function paint(content: string, stroke: Stroke, { format, index = 0 }: { format?: Format; index?: number } = {}) {
  const { grid, lake } = readingsOf(content, { format })[index];
  const { rows, columns } = (grid ?? lake)!;
  const result = paintText({ content, format }, { kind: grid ? 'grid' : 'lake', rows, columns, index }, stroke);
  if ('refusal' in result) return result.refusal.code;
  const painted = applied(content, result.edits);
  expect(applied(painted, result.edits.map(reversed))).toBe(content);
  return painted;
}

const named = (symbol: string, ...cells: number[]): Stroke => ({ is: 'brush', ink: 0, symbol, cells });

test.each([
  ['RGB\nGGR\nBRR\n', named('B', 0, 4), 'BGB\nGBR\nBRR\n'],
  ['"red","blue"\n"red","green"\n', named('green', 1), '"red","green"\n"red","green"\n'],
  ['red,red\nred,green\n', named('blue', 0), 'blue,red\nred,green\n'],
  ['🟥❤️🟥\n❤️🟦🟦\n', named('🟦', 1), '🟥🟦🟥\n❤️🟦🟦\n'],
  ['red,red\nred,green\n', named('=1+1', 0), 'paintedAnother'],
  ['red,red\nred,green\n', brush(1, 0), 'paintedAnother'],
  ['0,1\n1,1\n', named('red', 0), 'paintedAnother'],
  ['0,1\r\n1,1\r\n', brush(12, 1, 2), '0,12\r\n12,1\r\n'],
  ['0;1\r1;1', brush(2, 3), '0;1\r1;2'],
  ['"0","1"\n"1","1"\n', brush(2, 0), '"2","1"\n"1","1"\n'],
  ['"0,1,1"\n"1,1,0"\n', brush(2, 0, 5), '"2,1,1"\n"1,1,2"\n'],
  ['0, 1\n1, 1\n', brush(10, 1), '0, 10\n1, 1\n'],
  [' 0 11\n10  1\n', brush(12, 0, 3), '12 11\n10 12\n'],
  [' 0 11\n10  1\n', brush(3, 1, 2), ' 0  3\n 3  1\n'],
  [' 0 11\n10  1\n', brush(100, 3), ' 0 11\n10 100\n'],
  ['0  11 1\n10 1  1\n', brush(12, 0, 4, 5), '12 11 1\n10 12 12\n'],
  ['00,01\n10,01\n', brush(7, 2), '00,01\n07,01\n'],
  ['0,0;1,0\n1,0;1,0\n', brush(12, 1), '0,0;12,0\n1,0;1,0\n'],
  ['0.00e+00 1.00e+00\n1.00e+00 1.00e+00\n', brush(12, 0), '1.20e+01 1.00e+00\n1.00e+00 1.00e+00\n'],
  ['０,１\n１,１\n', brush(2, 0), '２,１\n１,１\n'],
  ['Étang\n,A,B\n0,0,1\n1,1,1 # Last row\n', brush(2, 0, 3), 'Étang\n,A,B\n0,2,1\n1,1,2 # Last row\n'],
  ["g2 = [['0', '1'],\n      ['1', '1']]", brush(2, 0), "g2 = [['2', '1'],\n      ['1', '1']]"],
  ['{{0, 1}, {1, 1}};', brush(3, 0), '{{3, 1}, {1, 1}};'],
  ['2x2c3m5:0121,3', brush(11, 0), '2x2c3m5:B121,3'],
  ['0ab\nab1\nb1a\n', brush(12, 0), 'cab\nab1\nb1a\n'],
  ['2 3\nl.x\nxxl\n', brush(ICE, 0, 1), '2 3\nlxx\nxxl\n'],
  ['L,.,X\nX,X,L\n', { is: 'swan', from: 0, to: 4 }, '.,.,X\nX,L,L\n'],
  ['1 3\nLXL\n', { is: 'swan', from: 0, to: 2 }, '1 3\nLXL\n'],
  ['1 4\nLXXL\n', { is: 'swan', from: 1, to: 2 }, '1 4\nLXXL\n'],
  ['1 3\nLXL\n', brush(SWAN, 1), '1 3\nLXL\n'],
] as [string, Stroke, string][])('%j painted with %j is %j', (text, stroke, painted) => {
  expect(paint(text, stroke)).toBe(painted);
});

describe('a stroke is refused', () => {
  test.each([
    ['012\n120\n201\n', brush(10, 0), 'paintedWideColour'],
    ['2x2:0121', brush(36, 0), 'paintedWideColour'],
    ['2 2 2\n0 1\n1 1\n', brush(2, 1), 'paintedExtraColour'],
    ['\ufffdtang\n0,1\n1,1\n', brush(2, 1), 'paintedMisdecoded'],
    ['0,1\n1,1\n', brush(2, 4), 'paintedAnother'],
  ])('in %j with %j', (text, stroke, code) => expect(paint(text, stroke)).toBe(code));

  test('above sums', () => {
    expect(paint('2,1\n1,1\n3,2\n', brush(0, 0), { format: 'totalled' })).toBe('paintedTotals');
  });

  test('if its row would pass for numbering, until the format is chosen', () => {
    const text = `1,2,3,0\n${'0,1,0,1\n'.repeat(4)}`;
    expect(paint(text, brush(4, 3))).toBe('paintedAmbiguous');
    expect(paint(text, brush(4, 3), { format: 'grid' })).toBe(text.replace('3,0', '3,4'));
  });

  test.each([
    ['0,1,1\n1,1,0\n', 'paintedAnother'],
    ['2 2\nLX\nXL\n', 'paintedAnother'],
    ['0,1\n1,x\n', 'paintedUnreadable'],
  ])('if the text has become %j', (content, code) => {
    const result = paintText({ content }, { kind: 'grid', rows: 2, columns: 2 }, brush(2, 0));
    expect(result).toMatchObject({ refusal: { code } });
  });
});

/** Writes puzzles in one form. What it writes for the painted puzzles is what painting must give. */
interface Form {
  readonly write: (puzzles: Rows[]) => string;
  readonly colours?: number;
  readonly format?: Format;
}

const table =
  (spell: (cell) => string, separator: string, line = (row: string, _at: number) => row) =>
  (puzzles: Rows[]) =>
    puzzles[0].map((row, at) => `${line(row.map(spell).join(separator), at)}\n`).join('');

const COLLECTIONS = ['lines', 'squares', 'counted', 'until-0', 'boards', 'lakes'];
const ONE_DIGIT = ['digits', 'counted'];

const FORMS: Record<string, Form> = {
  ...Object.fromEntries(
    FORMAT_NAMES.filter((format) => format !== 'totalled').map((format) => [
      format,
      {
        // A header that counts the colours stays as it is, so here it allows them all.
        write: (puzzles: Rows[]) => writePuzzles(format, puzzles).replace(/^(\d+ \d+) \d+$/gm, '$1 16'),
        colours: ONE_DIGIT.includes(format) ? 10 : 16,
        format: format === 'numbered' || format === 'column' ? format : undefined,
      },
    ]),
  ),
  quoted: { write: table((cell) => `"${cell}"`, ';') },
  tabs: { write: table(String, '\t') },
  padded: { write: table((cell) => String(cell).padStart(3), ' ') },
  'padded commas': { write: table((cell) => String(cell).padStart(4), ',') },
  decimals: { write: table((cell) => cell.toFixed(1), ', ') },
  NumPy: { write: table((cell) => cell.toExponential(18).replace('+', '+0'), ' ') },
  margin: { write: table(String, ',', (row) => `,${row},`) },
  comments: { write: table(String, ',', (row) => `${row} # Some words`) },
  'nested lists': { write: (puzzles) => `grid = [\n${table(String, ', ', (row) => `  [${row}],`)(puzzles)}]\n` },
};

test.each(Object.entries(FORMS))('%s keeps its form', (name, { write, colours = 16, format }) => {
  const isLake = name.startsWith('lake');
  const ink = isLake ? fc.constantFrom(ICE, WATER) : fc.noBias(fc.nat(colours - 1));
  const valueOf = (each: number) => (isLake ? String.fromCharCode(each) : each);
  const puzzle = fc.integer({ min: 4, max: 7 }).chain((side) => {
    const columns = name === 'column' ? 1 : side;
    const row = fc.array(ink.map(valueOf), { minLength: columns, maxLength: columns });
    const rows = fc.array(row, { minLength: side, maxLength: side });
    return rows.map((all) => all.map((cells, at) => (isLake && at < 2 ? cells.with(at, 'L') : cells)));
  });
  const count = COLLECTIONS.includes(name) ? 3 : 1;
  const puzzles = fc.array(puzzle, { minLength: count, maxLength: count });
  const places = fc.array(fc.nat(), { minLength: 1, maxLength: 12 });
  const ending = fc.constantFrom('\n', '\r\n', '\r');
  const outcomes = { painted: 0, refused: 0 };

  const property = fc.property(
    puzzles,
    fc.nat(count - 1),
    ink,
    places,
    ending,
    fc.boolean(),
    (all, index, ink, places, ending, moves) => {
      const [rows, text] = [all[index], write(all).replaceAll('\n', ending)];
      const readsAs = (each: string, wanted: Rows[]) =>
        JSON.stringify(readingsOf(each, { format }).map(rowsOf)) === JSON.stringify(wanted);
      fc.pre(readsAs(text, all));
      const [flat, columns] = [rows.flat(), rows[0].length];
      const cells = places.map((place) => place % flat.length);
      const isMove = isLake && moves;
      if (isMove && flat[cells[0]] !== 'L') [flat[0], flat[cells[0]]] = ['.', 'L'];
      if (!isMove) for (const cell of cells) if (flat[cell] !== 'L') flat[cell] = valueOf(ink);
      const wanted = all.with(
        index,
        rows.map((_, row) => flat.slice(row * columns, (row + 1) * columns)),
      );
      const wantedText = write(wanted).replaceAll('\n', ending);
      const isHeld =
        readsAs(wantedText, wanted) &&
        readPuzzle(wantedText, { format }).format === readPuzzle(text, { format }).format;

      const stroke: Stroke = isMove ? { is: 'swan', from: 0, to: cells[0] } : brush(ink, ...cells);
      expect(paint(text, stroke, { format, index })).toBe(isHeld ? wantedText : 'paintedAmbiguous');
      outcomes[isHeld ? 'painted' : 'refused']++;
    },
  );
  fc.assert(property, { numRuns: 20 });
  expect(outcomes.refused).toBeLessThan(outcomes.painted / 5);
});

test('a tall lake is painted on any row, in the letters of the rows that its map leaves out', () => {
  const rows = ['..', 'l.', ...Array<string>(40).fill('x.'), '.l', '..'];
  expect(paint(rows.join('\n') + '\n', brush(ICE, 0, 61))).toBe(rows.with(0, 'x.').with(30, 'xx').join('\n') + '\n');
});

describe('an optimum that the file notes', () => {
  const board = '0120120120120120'.repeat(9);

  test.each([
    ['2 3\n0 1 2\n2 1 0\n3\n', 0, '2 3\n0 1 2\n2 1 1\n\n'],
    ['2 3\n0 1 2\n2 1 0\n3\n2 3\n0 1 0\n2 1 0\n4\n', 0, '2 3\n0 1 2\n2 1 1\n\n2 3\n0 1 0\n2 1 0\n4\n'],
    [`${board} 17\n${board} 17\n`, 1, `${board} 17\n012011${board.slice(6)}\n`],
  ])('goes with the stroke, from that puzzle alone: %j', (text, index, painted) => {
    expect(paint(text, brush(1, 5), { index })).toBe(painted);
  });

  test('stays if the stroke changes nothing', () => {
    expect(paint('2 3\n0 1 2\n2 1 0\n3\n', brush(0, 5))).toBe('2 3\n0 1 2\n2 1 0\n3\n');
  });
});
