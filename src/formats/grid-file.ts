import { createGrid, type Grid } from '../flood/grid';
import { mapOfRows, type CellMap } from './cell-map';
import { MOST_CELLS, MOST_PROBLEMS, tooManyCells } from './limits';
import type { Problem } from './problem';
import { Table, type Row } from './table';
import { rangeIn } from './text';
import { quoted, refusal, unevenRow } from './wording';

const ZERO = 48;

/** Reads a table of colours. The grid is absent exactly when there is an error. */
export function readGrid(text: string): { grid?: Grid; cellMap?: CellMap; problems: Problem[] } {
  const table = new Table(text);
  if (table.exceeds(MOST_CELLS.grid)) return { problems: [tooManyCells('grid')] };

  // A cell takes a digit and, but for the last, a separator.
  const labels = new Float64Array(Math.min((text.length + 1) >> 1, MOST_CELLS.grid));
  const problems: Problem[] = [];
  const lines: number[] = [];
  let rows = 0;
  let columns = 0;
  for (const row of table.rows()) {
    if (problems.length >= MOST_PROBLEMS) break;
    rows++;
    if (!('fields' in row)) {
      problems.push(row);
      continue;
    }
    const { line, fields } = row;
    lines.push(line.number);
    columns ||= fields.length;
    for (let column = 0; column < fields.length && problems.length < MOST_PROBLEMS; column++) {
      const label = labelOf(fields[column]);
      if (label < 0) problems.push(refusal(whyNoColour(fields[column].trim()), table.rangeOf(line, column)));
      else if (problems.length === 0) labels[(rows - 1) * columns + column] = label;
    }
    if (fields.length !== columns) problems.push(uneven(table, row, rows, columns));
  }
  if (rows === 0) problems.push(refusal('This is not a puzzle: all of its cells are empty.'));
  if (problems.length > 0) return { problems: problems.slice(0, MOST_PROBLEMS) };
  return { grid: createGrid(rows, columns, labels), cellMap: mapOfRows(lines, columns, table.separator), problems };
}

/** The whole number in a field, or -1. */
function labelOf(field: string): number {
  const digits = field.length === 1 ? field : field.trim();
  let label = 0;
  for (let at = 0; at < digits.length; at++) {
    const digit = digits.charCodeAt(at) - ZERO;
    if (digit < 0 || digit > 9) return -1;
    label = label * 10 + digit;
  }
  return digits.length > 0 && label <= Number.MAX_SAFE_INTEGER ? label : -1;
}

function whyNoColour(cell: string): string {
  if (cell === '') return 'This cell is empty; every cell needs a colour.';
  if (/^\d+$/.test(cell)) return `${quoted(cell)} is too large for a colour; the limit is ${Number.MAX_SAFE_INTEGER}.`;
  if (Number(cell) < 0) return `${quoted(cell)} is negative; colours are whole numbers from 0.`;
  if (Number(cell) % 1 > 0) return `${quoted(cell)} is a fraction; colours are whole numbers from 0.`;
  return `${quoted(cell)} is not a colour; colours are whole numbers from 0, in plain digits.`;
}

/** Points at the cells too many, or at where the missing ones belong. */
function uneven(table: Table, { line, fields }: Row, row: number, columns: number): Problem {
  const end = table.rangeOf(line, fields.length - 1).end.column - 1;
  const start = fields.length > columns ? table.rangeOf(line, columns).start.column - 1 : end;
  return refusal(unevenRow(row, fields.length, columns), rangeIn(line, start, end));
}
