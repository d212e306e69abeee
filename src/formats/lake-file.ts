import { SWAN, type Lake } from '../lake/lake';
import { mapOfRows, type CellMap } from './cell-map';
import { MOST_CELLS, MOST_PROBLEMS, tooManyCells } from './limits';
import type { Problem, Range } from './problem';
import { LAKE_HEADER } from './recognise';
import { firstLines, linesOf, rangeIn, type Line } from './text';
import { counted, quoted, refusal, unevenRow } from './wording';

interface Header {
  readonly rows: number;
  readonly columns: number;
  readonly range: Range;
}

const SPACE = 32;

/** Reads rows of water, ice and swans, below their size or without it. The lake is absent exactly on an error. */
export function readLake(text: string): { lake?: Lake; cellMap?: CellMap; problems: Problem[] } {
  const header = readHeader(firstLines(text, 1)[0]);
  if (header ? !(header.rows * header.columns <= MOST_CELLS.lake) : exceeds(text, MOST_CELLS.lake)) {
    return { problems: [{ ...tooManyCells('lake'), ...(header && { range: header.range }) }] };
  }

  const cells = Buffer.alloc(Math.min(text.length, header ? header.rows * header.columns : MOST_CELLS.lake));
  const problems: Problem[] = [];
  const swans: Range[] = [];
  const lines: number[] = [];
  let rows = 0;
  let columns = header?.columns;
  for (const line of linesOf(text)) {
    if (line.number === header?.range.start.line) continue;
    if (header && rows === header.rows) {
      problems.push(refusal(`The header promises ${counted(rows, 'row')}, but there are more.`, rangeIn(line)));
      break;
    }
    const row = cellsOn(line, problems);
    columns ??= row.length;
    if (row.length !== columns) problems.push(uneven(line, rows + 1, columns, header));
    if (problems.length >= MOST_PROBLEMS) return { problems: problems.slice(0, MOST_PROBLEMS) };
    if (problems.length === 0) cells.write(row, rows * columns, 'latin1');
    if (swans.length <= 2 && row.includes('L')) swans.push(...swansOn(line));
    rows = lines.push(line.number);
  }

  if (header && rows < header.rows) {
    problems.push(
      refusal(`The header promises ${counted(header.rows, 'row')}, but the lake has ${rows}.`, header.range),
    );
  }
  if (problems.length === 0 && swans.length !== 2) problems.push(wrongSwans(swans, header));
  if (problems.length > 0 || !columns) return { problems };
  const filled = cells.subarray(0, rows * columns);
  const lake: Lake = { rows, columns, cells: filled, swans: [filled.indexOf(SWAN), filled.lastIndexOf(SWAN)] };
  return { lake, cellMap: mapOfRows(lines, columns, ''), problems };
}

function readHeader(line: Line): Header | undefined {
  const size = LAKE_HEADER.exec(line.text);
  return size ? { rows: Number(size[1]), columns: Number(size[2]), range: rangeIn(line) } : undefined;
}

/** Whether more than `limit` characters are not white space. It allocates nothing. */
function exceeds(text: string, limit: number): boolean {
  if (text.length <= limit) return false;
  let count = 0;
  for (let at = 0; at < text.length && count <= limit; at++) if (text.charCodeAt(at) > SPACE) count++;
  return count > limit;
}

/** A line's cells in capitals, one character each. Unknown ones are added to `problems`. */
function cellsOn(line: Line, problems: Problem[]): string {
  const written = line.text.trim();
  if (/^[.XL]*$/.test(written)) return written;
  const indent = line.text.indexOf(written);
  for (const { 0: unknown, index } of written.matchAll(/[^.XLxl]/gu)) {
    const range = rangeIn(line, indent + index, indent + index + unknown.length);
    const message = `${quoted(unknown)} is not part of a lake, which has “.” for water, “X” for ice and “L” for a swan.`;
    if (problems.push(refusal(message, range)) >= MOST_PROBLEMS) break;
  }
  return written.toUpperCase();
}

/** The first three swans on a line, which are enough to know that there are too many. */
function swansOn(line: Line): Range[] {
  const swans: Range[] = [];
  for (const { index } of line.text.matchAll(/L/gi)) if (swans.push(rangeIn(line, index, index + 1)) === 3) break;
  return swans;
}

/** Points at the cells too many, or at where the missing ones belong. */
function uneven(line: Line, row: number, columns: number, header?: Header): Problem {
  const end = line.text.trimEnd().length;
  const cells = line.text.trim().length;
  const message = header
    ? `Row ${row} has ${counted(cells, 'cell')}; the header promises ${columns}.`
    : unevenRow(row, cells, columns);
  return refusal(message, rangeIn(line, end - Math.max(cells - columns, 0), end));
}

function wrongSwans(swans: readonly Range[], header?: Header): Problem {
  if (swans.length > 2) return refusal('This is a third swan; a lake has exactly two.', swans[2]);
  const found = swans.length === 0 ? 'no swan' : 'only one swan';
  return refusal(`The lake has ${found}; it needs exactly two, each marked “L”.`, swans[0] ?? header?.range);
}
