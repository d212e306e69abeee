// How much of the board an image shows, how large its cells are, and what that leaves out.
import type { Area } from '../board/frame';
import type { Detail } from '../legend';

/** In pixels. */
export interface ImageLimits {
  readonly longestSide: number;
  readonly area: number;
  /** Pixels to a CSS pixel, if there is room. */
  readonly ratio: number;
  /** The board grows up to this side, so that each cell has a pixel of its own. */
  readonly sideForCells: number;
}

export interface ImagePlan {
  readonly area: Area;
  /** In the image's pixels. */
  readonly cellSize: number;
  readonly ratio: number;
  /** The details for which the cells are too small. */
  readonly leftOut: readonly Detail[];
}

export const PNG_LIMITS: ImageLimits = { longestSide: 16_000, area: 9_000_000, ratio: 2, sideForCells: 5000 };
export const GIF_LIMITS: ImageLimits = { longestSide: 2000, area: 1_000_000, ratio: 1, sideForCells: 0 };

/** In CSS pixels. */
const USUAL_BOARD = 720;
const LARGEST_CELL = 64;

/** The whole board, unless that would lose details that the part `inView` keeps. */
export function planImage(whole: Area, inView: Area, details: readonly Detail[], limits: ImageLimits): ImagePlan {
  const [all, part] = [whole, inView].map((area) => planArea(area, details, limits));
  return part.leftOut.length < all.leftOut.length ? part : all;
}

/** The board has its usual size, or grows until it shows as many of the details as the limits allow. */
function planArea(area: Area, details: readonly Detail[], limits: ImageLimits): ImagePlan {
  const side = Math.max(area.rows, area.columns);
  const largest = Math.min(limits.longestSide / side, Math.sqrt(limits.area / (area.rows * area.columns)));
  const usual = Math.min(USUAL_BOARD / side, LARGEST_CELL);
  const needed = Math.max(0, ...details.map(({ smallestCell }) => smallestCell).filter((size) => size <= largest));
  const ratio = needed * limits.ratio <= largest ? limits.ratio : 1;
  const exact = Math.max(ratio * usual, ratio * needed, Math.min(1, limits.sideForCells / side));
  const cellSize = Math.floor(exact) || exact;
  return { area, cellSize, ratio, leftOut: details.filter(({ smallestCell }) => cellSize < smallestCell * ratio) };
}
