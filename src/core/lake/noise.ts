// Fractal value noise, in whole numbers so that every platform agrees on it.
import type { Random } from '../random';

/** Each layer has bumps half as wide as the one before. */
const LAYER_HEIGHTS = [1024, 640, 320, 160, 80];
const WIDEST_BUMPS_ALONG = 7;

/** Stands for 1 in a weight. */
const WHOLE = 1024;

/** A height for each cell, `breadth` at a time, that changes gently from a cell to its neighbours. */
export function valueNoise(length: number, breadth: number, random: Random): Uint16Array {
  const heights = new Uint16Array(length * breadth);
  const widest = Math.max(3, Math.floor(length / WIDEST_BUMPS_ALONG));
  LAYER_HEIGHTS.forEach((height, layer) => {
    const spacing = widest >> layer;
    if (spacing > 1) addBumps(heights, breadth, spacing, () => random(height)); // finer bumps are only speckles
  });
  return heights;
}

/** Draws heights at lattice points `spacing` apart, a line of them at a time, and eases between them. */
function addBumps(heights: Uint16Array, breadth: number, spacing: number, draw: () => number): void {
  const weights = Int32Array.from({ length: spacing }, (_, at) => ease(Math.floor((at * WHOLE) / spacing)));
  const drawLine = (): Int32Array => {
    const points = Array.from({ length: Math.ceil(breadth / spacing) + 1 }, draw);
    return Int32Array.from({ length: breadth }, (_, across) => {
      const point = Math.floor(across / spacing);
      return blend(points[point], points[point + 1], weights[across % spacing]);
    });
  };
  let behind = drawLine();
  for (let at = 0; at < heights.length;) {
    const ahead = drawLine();
    for (let along = 0; along < spacing && at < heights.length; along++) {
      const weight = weights[along];
      for (let across = 0; across < breadth; across++) heights[at++] += blend(behind[across], ahead[across], weight);
    }
    behind = ahead;
  }
}

/** The smoothstep curve, 3t² − 2t³. */
function ease(t: number): number {
  return Math.floor((t * t * (3 * WHOLE - 2 * t)) / (WHOLE * WHOLE));
}

function blend(from: number, to: number, weight: number): number {
  return from + Math.floor(((to - from) * weight) / WHOLE);
}
