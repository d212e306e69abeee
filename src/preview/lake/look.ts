import type { Rgb } from '../../puzzles/palette';
import type { Layer } from '../scene';

/** Water is dark and ice is pale, whoever's it is, so the shore reads without colour vision. */
export const COLOURS = {
  /** By who can reach it: no swan, the first, the second, both. */
  water: [
    [18, 58, 99],
    [16, 142, 132],
    [118, 88, 204],
    [30, 124, 204],
  ],
  /** The ice that melts next, by whose reach it borders, in the same order. */
  thawing: [
    [186, 214, 234],
    [142, 226, 204],
    [208, 188, 250],
    [148, 204, 250],
  ],
  ice: [238, 246, 251],
  route: [255, 203, 61],
} as const satisfies Record<string, Rgb | readonly Rgb[]>;

/** How much white there is in water that was ice the day before. */
export const MELTED_PALENESS = 0.24;

export const MELTING: Layer = {
  id: 'melting',
  label: 'Melting',
  description: 'Mark the ice that just melted and the ice that melts next',
  key: 'i',
  isOnAtFirst: true,
};

export const REACH: Layer = {
  id: 'reach',
  label: 'Reach',
  description: 'Colour the water that each swan can reach, and the ice at its edge',
  key: 's',
  isOnAtFirst: true,
};

export const ROUTE: Layer = {
  id: 'route',
  label: 'Route',
  description: 'Show the route and the meeting cell, from the day the swans meet',
  key: 'o',
  isOnAtFirst: true,
};
