// Reads the cells of a board whose place and size are known.
import type { Rgb } from '../puzzles/palette';
import { distance, heightOf, median, widthOf, type Box, type Raster } from './pixels';
import { HIGHLIGHT, isGrey, shadesOf } from './shades';
import { swatchOf, type Swatch } from './swatch';

export interface BoardSize {
  readonly rows: number;
  readonly columns: number;
}

/** Where a board is in a picture. */
export interface Layout extends BoardSize {
  readonly frame: Box;
  /** The share of each cell's width and height, about its centre, that is not line or gap. */
  readonly filled: { readonly x: number; readonly y: number };
}

/** Why a board may not be the game's. */
export const DOUBTS = [
  // The picture holds another board.
  'severalBoards',
  // More cells may lie beyond the frame, hidden or outside the picture.
  'cutOff',
  'size',
  'colours',
  // See `unclearCells`.
  'cells',
] as const;
export type Doubt = (typeof DOUBTS)[number];

export interface FoundBoard extends Layout {
  /** In the order in which they first appear. */
  readonly colours: readonly Rgb[];
  /** Row by row, as indices into `colours`. */
  readonly cells: readonly number[];
  /** Those that are covered, mixed or between two colours. */
  readonly unclearCells: readonly number[];
  /** How much of a typical cell has the cell's colour. */
  readonly purity: number;
  /** None if the board is sure. */
  readonly doubts: readonly Doubt[];
}

/** For a frame that was not found but given. It leaves room for gaps and for a shaky hand. */
export const USUALLY_FILLED = { x: 0.7, y: 0.7 };

/** Below a half, the median need not be the cell's colour. */
const LEAST_PURITY = 0.5;

export function readBoard(raster: Raster, layout: Layout, colourCount?: number): FoundBoard {
  const { rows, columns, frame, filled } = layout;
  const swatches = Array.from({ length: rows * columns }, (_, cell) => swatchOf(raster, innerBoxOf(layout, cell)));
  const { shades, areInDoubt, litCell } = shadesOf(swatches, colourCount);
  const firstCellOf = (cells: readonly number[]): number => cells.reduce((a, b) => Math.min(a, b));
  const ordered = shades.toSorted((a, b) => firstCellOf(a.cells) - firstCellOf(b.cells));
  const colours = ordered.map(({ colour: [r, g, b] }): Rgb => [Math.round(r), Math.round(g), Math.round(b)]);
  const cells = swatches.map(() => 0);
  for (const [colour, shade] of ordered.entries()) for (const cell of shade.cells) cells[cell] = colour;

  const purity = median(swatches.map((swatch) => swatch.purity));
  const isUnclear = (cell: number): boolean => {
    // A colour that comes once may be a marker that covers its cell.
    const isAlone = ordered[cells[cell]].cells.length === 1;
    const isCovered = swatches[cell].purity < Math.max(LEAST_PURITY, (isAlone ? 0.8 : 0.65) * purity);
    return isCovered || (cell !== litCell && isBetweenColours(swatches[cell], cells[cell], colours));
  };
  const unclearCells = [...cells.keys()].filter(isUnclear);
  // A table, a keypad or a QR code has cells too, but hardly any colour.
  const isDrab = colourCount === undefined && colours.filter((colour) => !isGrey(colour)).length < 2;
  const doubts: Doubt[] = [];
  if (areInDoubt || isDrab) doubts.push('colours');
  if (unclearCells.length > 0) doubts.push('cells');
  return { rows, columns, frame, filled, colours, cells, unclearCells, purity, doubts };
}

/** For a layout that someone has set by hand. It is doubted if the ends of many cells have another of the board's colours. */
export function readGivenBoard(raster: Raster, layout: Layout, colourCount?: number): FoundBoard {
  const board = readBoard(raster, layout, colourCount);
  const straddles = (own: number, cell: number): boolean =>
    endsOf(innerBoxOf(layout, cell)).some((end) => {
      const { colour } = swatchOf(raster, end);
      const isOwn = distance(colour, board.colours[own]) < HIGHLIGHT;
      return !isOwn && board.colours.some((other) => distance(colour, other) < HIGHLIGHT / 3);
    });
  const isMisplaced = board.cells.filter(straddles).length > board.cells.length / 10;
  return isMisplaced ? withDoubts(board, ['size']) : board;
}

export function withDoubts(board: FoundBoard, doubts: readonly Doubt[]): FoundBoard {
  return { ...board, doubts: [...new Set([...doubts, ...board.doubts])] };
}

/** The middle of each side. */
function endsOf(box: Box): Box[] {
  const part = (x: number, y: number): Box => {
    const left = box.left + x * widthOf(box);
    const top = box.top + y * heightOf(box);
    return { left, top, right: left + 0.2 * widthOf(box), bottom: top + 0.2 * heightOf(box) };
  };
  return [part(0.4, 0), part(0, 0.4), part(0.8, 0.4), part(0.4, 0.8)];
}

function innerBoxOf({ frame, rows, columns, filled }: Layout, cell: number): Box {
  const width = widthOf(frame) / columns;
  const height = heightOf(frame) / rows;
  const left = frame.left + ((cell % columns) + (1 - filled.x) / 2) * width;
  const top = frame.top + (Math.floor(cell / columns) + (1 - filled.y) / 2) * height;
  return { left, top, right: left + filled.x * width, bottom: top + filled.y * height };
}

function isBetweenColours({ colour }: Swatch, own: number, colours: readonly Rgb[]): boolean {
  const away = distance(colour, colours[own]);
  return away > HIGHLIGHT || colours.some((other, at) => at !== own && distance(colour, other) < 2 * away);
}
