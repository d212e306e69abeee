import type { Rgb } from '../../../core/puzzles/palette';
import { mix, pixelOf, rgbOf, WHITE } from '../board/colours';

export const CHAIN: Rgb = [255, 203, 61];
/** What lies behind the graph. */
export const BACKDROP: Rgb = [18, 26, 44];

const NEAREST: Rgb = [22, 34, 72];
const FARTHEST: Rgb = [186, 96, 178];

/** From dark blue at the flood to orchid at the farthest region: unlike the heat map, and dark enough for white links. */
export function distanceColour(share: number): Rgb {
  return mix(NEAREST, FARTHEST, share);
}

const DISTANCE_PIXELS = Int32Array.from({ length: 256 }, (_, level) => pixelOf(distanceColour(level / 255)));

export function distancePixel(distance: number, depth: number): number {
  return DISTANCE_PIXELS[Math.round((255 * distance) / depth)];
}

/** A colour as it shows behind the graph. */
export function dimmed(pixel: number): number {
  return pixelOf(mix(rgbOf(pixel), BACKDROP, 0.76));
}

/** Nearly white, unless the flood itself is. */
export function highlightOn(pixel: number): number {
  const [red, green, blue] = rgbOf(pixel);
  const isPale = 0.3 * red + 0.6 * green + 0.1 * blue > 195;
  return pixelOf(mix([red, green, blue], isPale ? [0, 0, 0] : WHITE, isPale ? 0.65 : 0.85));
}
