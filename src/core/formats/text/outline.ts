// Where the puzzle begins below its titles, and what the lines near it are. Every format starts from here.
import { legendOn, type Legend } from '../colours/legend';
import {
  declaredSeparator,
  filledLines,
  isComment,
  isGameId,
  isLakeRow,
  isLettered,
  isList,
  isNumbers,
  isSavedGame,
} from './line-kinds';
import type { Line } from './lines';
import { boardAt, type Names } from './named-rows';
import { sizeOn } from './size';
import { countsUp, glimpse, numberShare, wordsOn } from './tokens';

export interface Outline {
  readonly text: string;
  /** The titles before `sample`, and the first comment. The last of them may turn out to be rows with typos. */
  readonly above: readonly Line[];
  /** The first line that is surely part of the puzzle, and some that follow it, without comments. It may be empty. */
  readonly sample: readonly Line[];
  /** What the caller or a `sep=` line declares. */
  readonly separator?: string;
  /** Present where the cells are symbols, and not numbers. */
  readonly names?: Names;
  readonly legend?: Legend;
}

/** A puzzle must begin within this many lines that are neither blank nor comments. */
const TOP_LINES = 256;

/** A count and a side may stand above a board. */
const MOST_HEADERS = 2;

export function outlineOf(text: string, firstLine = 1, givenSeparator?: string): Outline {
  const lines: Line[] = [];
  let comment: Line | undefined;
  let legend: Legend | undefined;
  for (const line of filledLines(text, { number: firstLine, start: 0 })) {
    if (!legend && lines.length === 0 && (legend = legendOn(line.text))) continue;
    if (isComment(line)) comment ??= line;
    else if (lines.push(line) === TOP_LINES) break;
  }
  const { first, names } = beginningOf(lines);
  const [above, sample] = [lines.slice(0, first), lines.slice(first)];
  const separator = givenSeparator ?? above.map(declaredSeparator).find(Boolean);
  if (comment && comment.start < (sample.at(0)?.start ?? Infinity)) above.push(comment);
  return { text, above: above.sort((a, b) => a.start - b.start), sample, separator, names, legend };
}

/** The index of the puzzle's first line, which is past the last if there is no puzzle. */
function beginningOf(lines: readonly Line[]): { first: number; names?: Names } {
  const found = lines.findIndex((line, at) => begins(line, lines[at + 1]));
  const end = found < 0 ? lines.length : Math.min(found + MOST_HEADERS + 1, lines.length);
  const isOwnSyntax = found >= 0 && (isSavedGame(lines[found]) || isList(lines[found], lines[found + 1]));
  for (let row = 0; row < end && !isOwnSyntax; row++) {
    const names = boardAt(lines, row);
    if (names) return { first: found >= 0 && found < row && isHeader(lines[found]) ? found : row, names };
  }
  const first = found >= 0 ? found : lines.findIndex((line) => numberShare(wordsOn(line)) > 0.5);
  return { first: first < 0 ? lines.length : first };
}

/** Whether a line begins anything but a board of named colours. */
function begins(line: Line, next?: Line): boolean {
  if (isNumbers(line) || isGameId(line) || isSavedGame(line) || isList(line, next)) return true;
  // A line of dots or crosses above numbers is only a title.
  if (isLakeRow(line)) return !(next && isNumbers(next) && !/L.*L/i.test(glimpse(line)));
  const [own, other] = [runOn(line), next ? runOn(next) : ''];
  if (!isLettered(own) || !/\d.*\d/.test(own + other)) return false;
  return (own.length >= 16 && /\d.*\d/.test(own)) || (isLettered(other) && own.length === other.length);
}

/** A board on a line may be followed by its optimum. */
function runOn(line: Line): string {
  return glimpse(line).replace(/(?<=^\w{16,})[\s,;|]+\d*$/, '');
}

/** Numbers above named colours are a size or a count, unless they number the columns. */
function isHeader(line: Line): boolean {
  const numbers = wordsOn(line).map(Number);
  return sizeOn(line) !== undefined && (numbers.length === 1 || !countsUp(numbers));
}
