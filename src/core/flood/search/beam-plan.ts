import { LANES } from '../beam/kernel-exports';
import type { PassPlan } from '../beam/pass';

/** Tries cycle through these ranking exponents, since none is best on every grid. */
const EXPONENTS = [2, 1.6, 2.5, 1.8, 2.2, 1.4, 3];
const MOST_TAPER = 4;
export const MOST_WIDTH = 2 ** 24;

export type BeamPlan = Required<Pick<PassPlan, 'width' | 'taper' | 'exponent' | 'probeLimit'>>;

/** A pass that looks for a shorter solution. It begins at this width, and no two tries are the same. */
export function beamPlan(width: number, tries: number): BeamPlan {
  const exponent = EXPONENTS[tries % EXPONENTS.length] + 0.01 * Math.floor(tries / EXPONENTS.length);
  // A wider beam can afford to keep states that differ less, so more of their regions are compared.
  const probeLimit = Math.max(16, 6 * Math.floor(Math.log2(width)) - 30);
  const taper = Math.min(MOST_TAPER, Math.max(1, width / LANES));
  return { width: width * taper, taper, exponent, probeLimit };
}
