import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOnLine, lineOfCell, linesOfCells } from '../../../src/core/formats/cell-map';
import { readPuzzle } from '../../../src/core/formats/read';
import { worded } from './worded';

/** Stretches of rows long and short, each with a line ending of its own and perhaps something below it. */
const stretches = fc.array(
  fc.record({
    height: fc.constantFrom(1, 15, 16, 17, 40),
    ending: fc.constantFrom('\n', '\r\n', '\r', ' \n'),
    below: fc.constantFrom('', '', '\r\n', '\r\n\r\n', '// a comment\n'),
  }),
  { minLength: 1, maxLength: 5 },
);

test('a tall lake gives its cells, and the line of each, however its rows are broken up', () => {
  fc.assert(
    fc.property(stretches, fc.integer({ min: 2, max: 5 }), fc.infiniteStream(fc.nat(2)), (parts, columns, draws) => {
      const row = () => Array.from({ length: columns }, () => '.Xx'[draws.next().value]).join('');
      const body = parts.map(
        ({ height, ending, below }) => Array.from({ length: height }, row).join(ending) + ending + below,
      );
      const text = body
        .join('')
        .replace(/[.Xx]/, 'L')
        .replace(/[.Xx](?=[^.Xx]*$)/, 'l');
      const lines = text.split(/\r\n?|\n/);
      const isRow = (line: string) => /^[.XLxl]/.test(line);
      const rows = lines.flatMap((line, at) => (isRow(line) ? at + 1 : []));

      const { lake, cellMap, problems } = readPuzzle(text, { format: 'lake' });
      const cells = lines.filter(isRow).join('').replaceAll(' ', '').toUpperCase();
      expect(String.fromCharCode(...lake!.cells)).toBe(cells);
      expect(lake!.swans).toEqual([0, cells.length - 1]);
      expect([cellMap!.lines[0], cellMap!.lines.at(-1)]).toEqual([rows[0], rows.at(-1)]);
      expect([...linesOfCells(cellMap!)]).toEqual(rows);
      expect([...cells, ''].map((_, cell) => lineOfCell(cellMap!, cell))).toEqual(
        [...cells, ''].map((_, cell) => rows[Math.floor(cell / columns)]),
      );
      expect(lines.flatMap((line, at) => Array.from(cellsOnLine(cellMap!, at + 1, line), ({ cell }) => cell))).toEqual([
        ...Array(cells.length).keys(),
      ]);
      const gap = rows.find((line, at) => rows[at + 1] > line + 1);
      expect(problems.find(({ message }) => message.code === 'skippedGaps')?.range?.start.line).toBe(gap && gap + 1);
    }),
    { numRuns: 200 },
  );
});

test('the map of a tall lake does not grow with its rows', () => {
  const { lake, cellMap } = readPuzzle(`100000 1\nL\n${'X\n'.repeat(99_998)}L`);
  expect([lake!.rows, lineOfCell(cellMap!, 54_321)]).toEqual([100_000, 54_323]);
  expect(cellMap!.lines.length).toBeLessThan(100);
});

test.each([
  ['a typo', 10_000, 'X?', { line: 6002, column: 2 }],
  ['a short row', 10_000, 'X', { line: 6002 }],
  ['a third swan', 10_000, 'XL', { line: 10_001, column: 2 }],
  ['a row too many', 9000, 'XX', { line: 9002 }],
])('%s far down a tall lake is placed', (_, promised, row, start) => {
  const rows = Array<string>(10_000).fill('XX').with(0, 'L.').with(6000, row).with(-1, '.L');
  const { problems } = readPuzzle(`${promised} 2\n${rows.join('\n')}\n`);
  expect(problems.map(worded)).toMatchObject([{ severity: 'error', range: { start } }]);
});
