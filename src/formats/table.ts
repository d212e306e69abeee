// The CSV stage of reading: text to rows of fields, and from a field back to its place in the text.
import { CsvError, parse } from 'csv-parse/sync';
import type { Problem, Range } from './problem';
import { SEPARATORS } from './recognise';
import { firstLines, linesOf, rangeIn, type Line } from './text';
import { refusal } from './wording';

export interface Row {
  readonly line: Line;
  /** Without the empty fields at the end. */
  readonly fields: readonly string[];
}

/** Lines go to the parser about this many characters at a time, so a large grid is never held as strings. */
const BATCH_LENGTH = 1 << 16;

const [LINE_FEED, RETURN, SPACE] = [10, 13, 32];

export class Table {
  readonly separator: string;

  constructor(private readonly text: string) {
    const firstLine = firstLines(text, 1)[0]?.text.trim() ?? '';
    this.separator = SEPARATORS.find((candidate) => firstLine.includes(candidate)) ?? ',';
  }

  /** Whether more than `limit` fields are filled, or far more are empty. It allocates nothing. */
  exceeds(limit: number): boolean {
    const { text } = this;
    if (text.length <= limit) return false;
    const separator = this.separator.charCodeAt(0);
    for (let at = 0, filled = 0, separators = 0, inField = false; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === separator && ++separators > 2 * limit) return true;
      if (code === separator || code === LINE_FEED || code === RETURN) inField = false;
      else if (!inField && code > SPACE) {
        if (++filled > limit) return true;
        inField = true;
      }
    }
    return false;
  }

  /** Each line that holds something, as a row, or as a problem if it is not CSV. A row never spans lines. */
  *rows(): Generator<Row | Problem> {
    let batch: Line[] = [];
    let length = 0;
    for (const line of linesOf(this.text)) {
      batch.push(line);
      length += line.text.length;
      if (length < BATCH_LENGTH) continue;
      yield* this.rowsOf(batch);
      [batch, length] = [[], 0];
    }
    yield* this.rowsOf(batch);
  }

  /** Where the field at `index` is written, without its padding. It costs one scan of one line. */
  rangeOf(line: Line, index: number): Range {
    const { text } = line;
    let start = 0;
    let end = 0;
    for (let field = 0, inQuotes = false; end < text.length; end++) {
      if (text[end] === '"') inQuotes = !inQuotes;
      if (inQuotes || text[end] !== this.separator) continue;
      if (field++ === index) break;
      start = end + 1;
    }
    const written = text.slice(start, end).trimStart();
    return rangeIn(line, end - written.length, end - written.length + written.trimEnd().length);
  }

  private *rowsOf(lines: readonly Line[]): Generator<Row | Problem> {
    const records = this.parseEven(lines);
    for (const [index, line] of lines.entries()) {
      const fields = records?.[index] ?? this.parseEven([line])?.[0];
      if (!fields) {
        const range = rangeIn(line, line.text.indexOf('"'));
        yield refusal('A quotation mark on this line is out of place or is never closed.', range);
        continue;
      }
      while (fields.at(-1)?.trim() === '') fields.pop();
      if (fields.length > 0) yield { line, fields };
    }
  }

  /** One record for each line, or undefined unless the lines are sound CSV with equally many fields. */
  private parseEven(lines: readonly Line[]): string[][] | undefined {
    const csv = lines.map(({ text }) => text).join('\n');
    try {
      // Trimming is slow, and only quotes need it: they may not otherwise follow a space.
      const records = parse(csv, { delimiter: this.separator, record_delimiter: '\n', trim: csv.includes('"') });
      return records.length === lines.length ? records : undefined;
    } catch (error) {
      if (error instanceof CsvError) return undefined;
      throw error;
    }
  }
}
