// Files that could be read in two ways: which are settled, and which are refused.
import { expect, test } from 'vitest';
import { readPuzzle } from '../../../src/core/formats/read';
import type { Format } from '../../../src/core/formats/format-names';
import { readingsOf, rowsOf } from './puzzles-in';
import { repaired } from './repair';
import { worded } from './worded';

/** In these tables, a slash ends a line. */
const fileOf = (lines: string) => lines.replaceAll('/', '\n');

/** Each puzzle's rows, with two slashes between puzzles. */
function rowsIn(file: string, format?: Format): string {
  const written = (reading) =>
    rowsOf(reading)
      ?.map((row) => row.join(reading.lake ? '' : ','))
      .join('/');
  return readingsOf(fileOf(file), { format }).map(written).join('//');
}

test.each([
  // Edges that count
  ['0,1,2,3/1,2,3,4/2,3,4,5/3,4,5,6/4,5,6,7', 'same'],
  ['0,1,2,3/3,0,1,2/2,3,0,1', 'same'],
  ['0,1,2,3/1,3,0,0/0,0,1,2/1,0,0,3', 'same'],
  ['0,1/0,0/0,0', 'same'],
  ['0,1,2/1,1,0/0,0,1', 'same'],
  ['0,2,1,1/1,1,0,0', 'same'],
  ['0,1,2,3,4/1,1,0,0,1/0,0,1,1,0', '1,1,0,0,1/0,0,1,1,0', 'numbers the columns'],
  ['0,1,2,3/3,3,0,0/0,0,1,2/1,0,0,3/2,2,2,1', '3,3,0,0/0,0,1,2/1,0,0,3/2,2,2,1', 'numbers the columns'],
  ['1,0,1,1,0/2,1,0,0,0/3,1,1,0,1/4,0,0,1,1', '0,1,1,0/1,0,0,0/1,1,0,1/0,0,1,1', 'index'],
  ['2,1/1,1/3,2', 'same'],
  // Frames
  ['"1",0,1/"2",1,1', '0,1/1,1', 'index'],
  ['"","V1","V2"/"1",0,1/"2",1,1', '0,1/1,1', 'names of the columns'],
  ['A,B,C/0,1,1/1,0,1/2,2,0', '0,1,1/1,0,1/2,2,0', 'names of the columns'],
  ['|A|B|/|-|-|/|0|1|/|1|1|', '0,1/1,1', 'names of the columns'],
  ['Grid 3/0 1/1 1', '0,1/1,1', '“Grid 3”'],
  ['0,1/1,1/Total,1,2', '0,1/1,1', 'below the grid'],
  ['0,1/1,1//Play 1 then 0', '0,1/1,1', 'below the grid'],
  ['# 0,1/0,1/1,1', '0,1/1,1', 'comment'],
  ['Made on 01-02-2024/0121/1110', '0,1,2,1/1,1,1,0', 'a title'],
  ['2 2/L./XL/1', 'L./XL', 'below the lake'],
  // Sizes
  ['3 3 2/1 2 1/2 2 1/1 1 2', '1,2,1/2,2,1/1,1,2', 'as the size'],
  ['3 3 3/0 1 2/1 0 2/1 1 1/3', '0,1,2/1,0,2/1,1,1', 'as the size'],
  ['2,3,2/1,2,1/2,2,1', 'same'],
  ['3,2/0,1/1,0/1,1', 'same'],
  ['4 5 3/1 5 1/2 4 1', '4,5,3/1,5,1/2,4,1'],
  ['2 2 2/0 1/2 1', '0,1/2,1', 'says 2 colours, but the grid has 3'],
  ['2/0 1/1 1', '0,1/1,1', 'as the size'],
  // Numbers
  ['2,0;1,0/0,0;3,0', '2,1/0,3'],
  ['2,0/1,0', 'same'],
  ['1.000,2.000/0.000,1.000', '1,2/0,1'],
  ['1.000000000000000000e+00 1.200000000000000000e+01', '1,12'],
  ['"0,1,1"/"1,0,2"', '0,1,1/1,0,2'],
  ['１,０/０,２', '1,0/0,2'],
  ['3x2:01A210,9', '0,1,10/2,1,0'],
  // One number on each line
  ['012/120', '0,1,2/1,2,0'],
  ['121/223/311', '1,2,1/2,2,3/3,1,1'],
  ['1213/2231/3112', '1,2,1,3/2,2,3,1/3,1,1,2'],
  ['9/10/11', 'same'],
  ['sep=,/100/200', '100/200', 'separator'],
  ['120/011/220//001/211/120', '1,2,0/0,1,1/2,2,0//0,0,1/2,1,1/1,2,0'],
])('%s is read as %s', (file, rows, words?) => {
  expect(rowsIn(file)).toBe(rows === 'same' ? file : rows);
  expect(readPuzzle(fileOf(file)).problems.map(worded)[0]?.message).toEqual(words && expect.stringContaining(words));
});

test.each([
  ['0,1,2,3/1,1,1,2/2,1,1,3/3,2,3,3', { numbered: '1,1,2/1,1,3/2,3,3', grid: 'same' }],
  ['0,1,2,3/1,1,0,0/0,0,1,2/1,0,0,1', { numbered: '1,1,0,0/0,0,1,2/1,0,0,1', grid: 'same' }],
  ['0,1,2,3/3,1,0,0/0,0,1,2', { numbered: '3,1,0,0/0,0,1,2', grid: 'same' }],
  ['Title/0,1,2/1,1,0/0,0,1/1,0,0', { numbered: '1,1,0/0,0,1/1,0,0', table: '0,1,2/1,1,0/0,0,1/1,0,0' }],
  ['0,2,1,1/1,1,0,0/2,1,1,0', { numbered: '2,1,1/1,0,0/1,1,0', grid: 'same' }],
  ['2,1,0/1,1,2/2,0,1/5,2,3', { totalled: '2,1,0/1,1,2/2,0,1', grid: 'same' }],
  ['2 3 2/1 2 1/2 2 1', { sized: '1,2,1/2,2,1', grid: '2,3,2/1,2,1/2,2,1' }],
  ['3,3,2/1,2,1/2,2,1/1,1,2', { sized: '1,2,1/2,2,1/1,1,2', grid: 'same' }],
  ['3 2/0 1/1 0/1 1', { sized: '0,1/1,0/1,1', grid: '3,2/0,1/1,0/1,1' }],
  ['12/21', { digits: '1,2/2,1', column: 'same' }],
  ['10/11/12', { digits: '1,0/1,1/1,2', column: 'same' }],
  ['1000/2000/1000', { digits: '1,0,0,0/2,0,0,0/1,0,0,0', column: 'same' }],
  ['7/307/607', { digits: '', column: 'same' }],
  [
    '012012012/210210210',
    { lines: '0,1,2/0,1,2/0,1,2//2,1,0/2,1,0/2,1,0', digits: '0,1,2,0,1,2,0,1,2/2,1,0,2,1,0,2,1,0' },
  ],
  ['1,0/1,1//1,0/0,0', { squares: 'same', table: '1,0/1,1/1,0/0,0' }],
  ['0,1,1/1,0,0//1,1,0/0,0,1', { table: '0,1,1/1,0,0/1,1,0/0,0,1' }],
  ['1,2/2,1//1,2/2,2', { boards: '2,1//2,2', table: '1,2/2,1/1,2/2,2' }],
  ['# A/0,1,1/1,0,0/# B/1,1,0/0,0,1', { table: '0,1,1/1,0,0/1,1,0/0,0,1' }],
  ['```/0,1,1/1,0,0/```/```/1,1,0/0,0,1/```', { table: '0,1,1/1,0,0/1,1,0/0,0,1' }],
  ['A,B,C,D/B,C,A,A/D,D,B,C/A,C,C,B/B,B,D,A', { numbered: 'B,C,A,A/D,D,B,C/A,C,C,B/B,B,D,A', grid: 'same' }],
  ['1,1,0/2,1,2/3,1,2/1,2,1/2,2,0/3,2,0/1,3,1/2,3,1/3,3,2', { grid: 'same' }],
  ['1,0 2,0', { inline: '1,0/2,0', grid: '1,2' }],
  ['121 122 211', { inline: '1,2,1/1,2,2/2,1,1', grid: '121,122,211' }],
  ['120,011,220', { grid: '120,11,220' }],
  ['3 3 0 1 2 1 0 2 1 1 1', { grid: '3,3,0,1,2,1,0,2,1,1,1' }],
  ['L.X XXL', { lake: 'L.XXXL' }],
  ['1 0120/2 1021/3 1110', { grid: '1,120/2,1021/3,1110' }],
  ['Input: 0120/1021/0110', { digits: '1,0,2,1/0,1,1,0' }],
  ['Input: L.X/XLX/..L', { lake: 'XLX/..L' }],
  ['[0,1,2/[1,0,2]/[1,1,1]', { list: '1,0,2/1,1,1' }],
  ['size 2x3/0 1 1 0 2 1', { table: '0,1,1,0,2,1' }],
])('%s is refused, and each of its readings can be chosen', (file, expected) => {
  const { grid, lake, collection, readings, problems } = readPuzzle(fileOf(file));
  expect([grid ?? lake ?? collection, readings]).toEqual([undefined, Object.keys(expected)]);
  expect(problems).toMatchObject([{ severity: 'error', message: { code: 'ambiguous', args: { readings } } }]);
  const meant = Object.values(expected).map((rows) => (rows === 'same' ? file : rows));
  expect(readings!.map((format) => rowsIn(file, format))).toEqual(meant);
});

test.each([
  [121, 3, 'lines'],
  [196, 1, 'lines'],
  [196, 196, 'digits'],
  [100, 3, undefined],
  [400, 3, undefined],
  [81, 3, undefined],
])('lines of %i digits, %i of them, are in the format %s', (length, count, format) => {
  expect(readPuzzle(`${'1123'.repeat(100).slice(0, length)}\n`.repeat(count)).format).toBe(format);
});

test('a digit that is missing spoils only its own board', () => {
  const board = '1123'.repeat(49);
  const readings = readingsOf([board.slice(1), board, board].join('\n'));
  expect(readings.map(({ grid }) => grid?.rows)).toEqual([undefined, 14, 14]);
});

test('a word below the boards is none of them', () => {
  const board = '1123'.repeat(49);
  expect(readingsOf([board, board, 'Done'].join('\n')).map(({ grid }) => grid?.rows)).toEqual([14, 14]);
});

test.each([
  ['13/31', 'grid', '1,3/3,1'],
  ['126/262/3', 'grid', 'same'],
  ['Title/2/111/212', 'table', '2/111/212'],
  ['10/11//11/01', 'squares', '1,0/1,1//1,1/0,1'],
] as const)('%s, once chosen to be in the format %s, is read as it was in 0.2.0', (file, format, rows) => {
  expect(rowsIn(file, format)).toBe(rows === 'same' ? file : rows);
});

test.each(['70,1/70,1/70,1', '70,1,0,1/70,1,0,1', 'red,tan/tan,red'])('padding does not change %s', (file) => {
  for (const separator of [',', ';', '\t', ' '])
    expect(rowsIn(file.replaceAll(',', separator.padStart(1000)))).toBe(file);
});

test('a comment block of any length may stand above a grid', () => {
  expect(readPuzzle(`${'# note\n'.repeat(20_000)}0,1\n1,1\n`).grid).toMatchObject({ rows: 2, columns: 2 });
});

test.each([
  ['x,1,2/0,1,2/2,1,0', 1, '“x” is not a colour'],
  ['0,1,2/2,1,0/x,,1', 3, '“x” is not a colour'],
  ['0,1/2,1/a,b', 3, '“a” is not a colour'],
  [',1,2/2,1,2/2,1,0', 1, 'empty'],
  ['NA,NA/0,1/1,1', 1, '“NA” is not a colour'],
  ['0,1/0,1,2/2,1,0', 1, 'Row 1 has 2 cells; the rows after it have 3.'],
  ['01x0/1201/2201', 1, '“x” is not a colour'],
  ['211/22o/111/END', 2, '“o” is not a colour'],
  ['0120/120/2201', 2, 'Row 2 has 3 cells'],
  ['1;1,000/2;3', 1, 'may mean 1 or 1000'],
  ['0,1/Second grid/1,0', 2, 'more rows follow'],
  ['2 2 3/0 1 1 0 1', 1, '4 cells, but there are 5'],
  ['1000000000 1000000000 6/1 2', 1, 'limit of 4,000,000 cells'],
  ['1000000000 3 6/1 2 3', 1, 'could be the size'],
  ['Name,T1,T2/Ada,1,2/Lin,2,2', 1, 'a list of records'],
  ['99999x99999:01', 1, 'limit of 4,000,000 cells'],
  ['12x12c6m5#4711', 1, 'random seed'],
  ['3x2:01221,4', 1, 'but it has 5'],
  ['Dear swan,/42/the lake is frozen.', 3, 'mostly text'],
  ['3,3/L??/XXX/..L', 2, '“?” is not part of a lake'],
  ['L?/XX/.L', 1, '“?” is not part of a lake'],
  ['L,,X/X,.,L', 1, 'empty'],
])('%s is refused on line %i', (file, line, words) => {
  expect(readPuzzle(fileOf(file)).problems.map(worded)[0]).toMatchObject({
    severity: 'error',
    message: expect.stringContaining(words),
    range: { start: { line } },
  });
});

test.each([
  ['Input: 0120/1021/0110', '# Input: 0120/1021/0110'],
  ['1,1/1,O', '1,1/1,0'],
  ['1,1,0/1;0,1/0,0,1', '1,1,0/1,0,1/0,0,1'],
  ['1,1/1,,0/0,0', '1,1/1,0/0,0'],
  ['1,1/1,"0', '1,1/1,0'],
  ['3 2 3/0 1/2 1', '2 2 3/0 1/2 1'],
  ['2 2 2/0 1/2 1', '2 2 3/0 1/2 1'],
  ['3 2/LX./.XL', '2 3/LX./.XL'],
  ['2 4/L…/XXXL', '2 4/L.../XXXL'],
])('%s is mended to %s', (file, mended) => {
  expect(repaired(fileOf(file), readPuzzle(fileOf(file)).problems[0].fix!)).toBe(fileOf(mended));
});

test('rows on one line are not mended into one row', () => {
  const [problem] = readPuzzle('0 1 2; 1 0 2; 1 1 1').problems;
  expect([problem.severity, problem.fix]).toEqual(['error', undefined]);
});
