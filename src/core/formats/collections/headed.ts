// Puzzles that are each below their size. A count may stand above them all, and a size of 0 below.
import { message } from '../../message';
import { readSized } from '../grids/sized';
import { readLake } from '../lakes/lake-file';
import type { Format } from '../format-names';
import { notInFormat, refused, type Reading } from '../reading';
import { contentOf, isLakeRow, isNumbers } from '../text/line-kinds';
import { firstOf, type Line } from '../text/lines';
import { outlineOf, type Outline } from '../text/outline';
import { fits, sizeOn, type Size } from '../text/size';
import { hasWidth, wordsOn } from '../text/tokens';
import { collect, TELLING_PARTS, type Part } from './parts';

interface HeadedPart extends Part {
  readonly size: Size;
  /** Whether its first row is as wide as its size says. */
  readonly fits: boolean;
}

/** A number stands above boards with sides. It is their count if it is right, or if it cannot be a side itself. */
export function areCountedBoards(outline: Outline): boolean {
  const [count, side] = [sizeOn(outline.sample[0]), sizeOn(outline.sample[1])];
  if (count?.count !== 1 || side?.count !== 1 || count.rows === 0) return false;
  const boards = firstParts(outline, side).filter((part) => !isEnd(part));
  if (!areTelling(boards)) return false;
  if (boards.length === Math.min(count.rows, TELLING_PARTS) && boards.every(isWhole)) return true;
  return !fits(count, side.line) || (count.rows === 1 && !firstParts(outline, count).every(isWhole));
}

export function areBoardsUntilZero(outline: Outline): boolean {
  const isEnded = sizeOn(outline.sample[0])?.count === 1 && /[\r\n]\s*0\s*$/.test(outline.text.slice(-64));
  return isEnded && areSizedBoards(outline);
}

/** Several boards, of which one at least is just as its size says. All must be, where a size looks like a row. */
export function areSizedBoards(outline: Outline): boolean {
  const size = sizeOn(outline.sample[0]);
  if (!size) return false;
  const parts = firstParts(outline, size);
  const areSeveral = parts.filter((part) => isEnd(part) || part.rows > (part.fits ? 0 : 1)).length > 1;
  if (!areSeveral || !areTelling(parts)) return false;
  const looksLikeRow = size.count > 1 && (!size.spaced || wordsOn(outline.sample[1]).length === size.count);
  if (!looksLikeRow) return true;
  return parts.every(isWhole) && (!isRectangle(outline) || (size.spaced && parts.every(({ rows }) => rows > 1)));
}

/** Boards that are as wide as their sizes also make one tall grid. Only a contest's sizes after blank lines are sure. */
export function mayBeOneTable(outline: Outline): boolean {
  const size = sizeOn(outline.sample[0]);
  if (!size || size.count === 1 || !areSizedBoards(outline)) return false;
  return size.spaced && size.rows > 1 ? isRectangle(outline) : areEquallyWide(outline);
}

export function readHeaded(outline: Outline, format: Format): Reading {
  const { text, sample } = outline;
  const isLake = format === 'lakes';
  // Lakes may have a count, since the size of a lake is two numbers.
  const top = sizeOn(sample[0]);
  const count = (format === 'counted' || isLake) && top?.count === 1 ? top : undefined;
  let end: Line | undefined;
  function* untilEnd(): Generator<Part> {
    for (const part of headedParts(text, count ? sizeOn(sample[1]) : top)) {
      if (isEnd(part)) return void (end = part.first);
      yield part;
    }
  }
  const reading = collect(outline, untilEnd(), isLake ? 'lake' : 'sized');
  const { starts, ends, lines } = reading.collection!;
  if (end && goesOnAfter(text, end)) return refused(message('afterLastPuzzle', {}), end);
  if (lines.length === 0 || (format === 'counted' && !count)) return notInFormat(format, sample[0]);
  if (count && count.rows !== lines.length)
    return refused(message('wrongPuzzleCount', { promised: count.rows, found: lines.length }), count.line);
  if (lines.length > 1) return reading;
  const only = (isLake ? readLake : readSized)(outlineOf(text.slice(starts[0], ends[0]), lines[0]));
  return { ...only, problems: only.problems.concat(reading.problems) };
}

/**
 * The puzzles from the size `first` on, each below a size of as many numbers. A size is looked for where the last one
 * says, but also found early or late, so that a missing or doubled row spoils only its own puzzle.
 */
export function* headedParts(text: string, first?: Size): Generator<HeadedPart> {
  if (!first?.rows) return;
  const lines = contentOf(text, first.line);
  lines.next();
  let next = lines.next().value;
  let part = partBelow(first, next);
  for (let line = next; line; line = next) {
    next = lines.next().value;
    const size = line.text.length < 256 ? sizeOn(line) : undefined;
    const isAlike = size && (size.count === first.count || (size.rows === 0 && size.count === 1));
    if (isAlike && beginsPart(size, next, part)) {
      yield part;
      part = partBelow(size, next);
    } else {
      part.last = line;
      part.rows++;
    }
  }
  yield part;
}

function partBelow(size: Size, next?: Line): HeadedPart {
  return { first: size.line, last: size.line, rows: 0, size, fits: fits(size, next) };
}

/** Where the `part` above is complete, one sign is enough to take a line for a size. Before that it needs both. */
function beginsPart(size: Size, next: Line | undefined, part: HeadedPart): boolean {
  const isUnlikeRow = !hasWidth(size.line, part.size.columns);
  const fitsNext = next ? fits(size, next) : size.rows === 0 && size.columns === 0;
  return part.rows >= part.size.rows || isFlat(part) ? isUnlikeRow || fitsNext : isUnlikeRow && fitsNext;
}

function firstParts({ text, separator }: Outline, size: Size): HeadedPart[] {
  return separator || size.rows > text.length ? [] : firstOf(headedParts(text, size), TELLING_PARTS);
}

/** Whether a part's size is the `0` or `0 0` that ends a list. */
function isEnd({ size }: HeadedPart): boolean {
  return size.rows === 0 && size.columns === 0;
}

/** Whether all its cells are on one line. */
function isFlat({ size, fits, rows, last }: HeadedPart): boolean {
  return fits && size.count === 3 && rows > 0 && rows <= 2 && !hasWidth(last, size.columns);
}

/** Whether a part has just the cells that its size promises. Its optimum may follow. */
function isWhole(part: HeadedPart): boolean {
  const hasOptimum = part.rows === part.size.rows + 1 && sizeOn(part.last)?.count === 1;
  return isEnd(part) || (part.fits && (part.rows === part.size.rows || isFlat(part) || hasOptimum));
}

/** A column of small numbers would be boards of side 1, and by chance some of side 2. */
function areTelling(parts: readonly HeadedPart[]): boolean {
  const side = parts.every(isWhole) ? 1 : 2;
  return parts.some(
    (part) => part.fits && isWhole(part) && (part.size.columns > side || wordsOn(part.last).length > 1),
  );
}

/** Whether the lines are equally wide, with no gap between them. */
function isRectangle(outline: Outline): boolean {
  return areEquallyWide(outline) && outline.sample.every(({ number }, at) => number === outline.sample[0].number + at);
}

function areEquallyWide({ sample }: Outline): boolean {
  const { length } = wordsOn(sample[0]);
  return sample.every((line) => wordsOn(line).length === length);
}

function goesOnAfter(text: string, end: Line): boolean {
  const [, ...after] = firstOf(contentOf(text, end), 64);
  return after.some((line) => isNumbers(line) || isLakeRow(line));
}
