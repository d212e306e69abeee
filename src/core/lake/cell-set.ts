// Sets of cells with a bit for each, so that plain code can thaw and flood 32 cells at a time. Only the check uses them.
import { ICE, type Lake } from './lake';

type Size = Pick<Lake, 'rows' | 'columns'>;

/** Bit 2 is set in the characters for water and swans, and not in that for ice. This is it in each of four bytes. */
const WATER_BITS = 0x04040404;
/** Multiplying by this gathers bit 0 of four bytes, and then their bit 4, in the top byte. */
const GATHER = 0x01020408;

/** A tall lake that is narrower than this is kept on its side, or most of each word would be padding. */
const NARROW = 32;

export class CellSet {
  /** Each row starts a new word, with its first column in the lowest bit. Bits past the last column are 0. */
  private words: Int32Array;
  private readonly rowWords: number;
  /** The bits of a row that stand for cells. */
  private readonly rowBits: number;
  /** Whether its rows are the lake's columns. Thawing and flooding work the same either way. */
  private readonly isTurned: boolean;

  private constructor(private readonly size: Size) {
    const { rows, columns } = size;
    this.isTurned = columns < NARROW && rows > columns;
    this.rowBits = this.isTurned ? rows : columns;
    this.rowWords = Math.ceil(this.rowBits / 32);
    this.words = new Int32Array((this.isTurned ? columns : rows) * this.rowWords);
  }

  /** The cells that are not ice on day 0. */
  static waterOf(lake: Lake): CellSet {
    const water = new CellSet(lake);
    (water.isTurned ? markWaterByColumn : markWaterByRow)(lake, water.words, water.rowWords);
    water.clearPadding();
    return water;
  }

  has(cell: number): boolean {
    const { word, bit } = this.placeOf(cell);
    return (this.words[word] & bit) !== 0;
  }

  /**
   * Adds every cell within `distance` steps of the set, in about log₁.₅(distance) rounds.
   *
   * Once the set has grown by r, a round adds its copies shifted by s in the four directions. A cell within r + s of the
   * original is in one of those if it is at least s away along a row or a column. Otherwise it is at most 2(s − 1) away,
   * and so in the set already, as long as s is at most r / 2 + 1.
   */
  grow(distance: number): void {
    let spare: Int32Array = new Int32Array(distance > 0 ? this.words.length : 0);
    for (let grown = 0, shift; grown < distance; grown += shift) {
      shift = Math.min((grown >> 1) + 1, distance - grown);
      uniteShifts(this.words, spare, this.rowWords, shift);
      [this.words, spare] = [spare, this.words];
      this.clearPadding();
    }
  }

  /** Whether a way within the set joins two cells. Steps away from the goal wait until no other is left (Hadlock, 1977). */
  joins(from: number, to: number): boolean {
    const { words, rowWords } = this;
    const filled = new Int32Array(words.length);
    let [waiting, detours]: number[][] = [[], []];
    const enter = (word: number, bits: number, isNearer: boolean): void => {
      const entered = bits & words[word] & ~filled[word];
      if (entered === 0) return;
      filled[word] |= runsThrough(words[word], entered);
      (isNearer ? waiting : detours).push(word);
    };
    const [start, goal] = [this.placeOf(from), this.placeOf(to)];
    const goalPosition = goal.word % rowWords;
    enter(start.word, start.bit, true);
    while ((filled[goal.word] & goal.bit) === 0) {
      if (waiting.length === 0) [waiting, detours] = [detours, waiting];
      const word = waiting.pop();
      if (word === undefined) return false;
      const bits = filled[word];
      const position = word % rowWords;
      const toGoalRow = goal.word - goalPosition - (word - position);
      if (position > 0) enter(word - 1, bits << 31, position > goalPosition);
      if (position < rowWords - 1) enter(word + 1, bits >>> 31, position < goalPosition);
      if (word >= rowWords) enter(word - rowWords, bits, toGoalRow < 0);
      if (word + rowWords < words.length) enter(word + rowWords, bits, toGoalRow > 0);
    }
    return true;
  }

  private placeOf(cell: number): { word: number; bit: number } {
    const { columns } = this.size;
    const place = [Math.floor(cell / columns), cell % columns];
    const [row, column] = this.isTurned ? place.reverse() : place;
    return { word: row * this.rowWords + (column >> 5), bit: 1 << (column & 31) };
  }

  private clearPadding(): void {
    const { words, rowWords } = this;
    const mask = -1 >>> (32 * rowWords - this.rowBits);
    for (let word = rowWords - 1; word < words.length; word += rowWords) words[word] &= mask;
  }
}

function markWaterByRow({ rows, columns, cells }: Lake, words: Int32Array, rowWords: number): void {
  const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
  for (let row = 0; row < rows; row++) {
    for (let column = 0, word = row * rowWords; column < columns; column += 32, word++) {
      const cell = row * columns + column;
      words[word] = cell + 32 <= cells.length ? waterIn32(view, cell) : waterInRest(cells, cell);
    }
  }
}

function markWaterByColumn({ rows, columns, cells }: Lake, words: Int32Array, rowWords: number): void {
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, cell++) {
      words[column * rowWords + (row >> 5)] |= Number(cells[cell] !== ICE) << (row & 31);
    }
  }
}

function waterIn32(view: DataView, cell: number): number {
  return (
    waterIn8(view, cell) |
    (waterIn8(view, cell + 8) << 8) |
    (waterIn8(view, cell + 16) << 16) |
    (waterIn8(view, cell + 24) << 24)
  );
}

function waterIn8(view: DataView, cell: number): number {
  const bits = ((view.getInt32(cell, true) & WATER_BITS) >> 2) | ((view.getInt32(cell + 4, true) & WATER_BITS) << 2);
  return Math.imul(bits, GATHER) >>> 24;
}

function waterInRest(cells: Uint8Array, cell: number): number {
  const padded = new Uint8Array(32);
  padded.set(cells.subarray(cell));
  return waterIn32(new DataView(padded.buffer), 0);
}

/** Writes the union of a set and its copies `shift` cells up, down, left and right. */
function uniteShifts(from: Int32Array, to: Int32Array, rowWords: number, shift: number): void {
  const vertical = shift * rowWords;
  const wholeWords = shift >> 5;
  const bits = shift & 31;
  for (let start = 0; start < from.length; start += rowWords) {
    const end = start + rowWords;
    // A row with no other that far above or below takes itself instead.
    const up = start >= vertical ? vertical : 0;
    const down = start + vertical < from.length ? vertical : 0;
    let before = 0;
    let right = start + wholeWords < end ? from[start + wholeWords] : 0;
    for (let word = start; word < end; word++) {
      const left = word - wholeWords >= start ? from[word - wholeWords] : 0;
      const after = word + wholeWords + 1 < end ? from[word + wholeWords + 1] : 0;
      // The bits from the next word are shifted in two steps, since a shift by 32 does nothing.
      const fromLeft = (left << bits) | ((before >>> 1) >>> (31 - bits));
      const fromRight = (right >>> bits) | ((after << 1) << (31 - bits));
      to[word] = from[word] | from[word - up] | from[word + down] | fromLeft | fromRight;
      before = left;
      right = after;
    }
  }
}

/** The runs of ones in `word` that contain one of the `seeds`. Each round spreads twice as far (Kogge and Stone). */
function runsThrough(word: number, seeds: number): number {
  if (word === -1) return word;
  for (let shift = 1, upward = word, downward = word; shift < 32; shift *= 2) {
    seeds |= (upward & (seeds << shift)) | (downward & (seeds >>> shift));
    upward &= upward << shift;
    downward &= downward >>> shift;
  }
  return seeds;
}
