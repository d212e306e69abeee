import { SMALLEST_NUMBERED_CELL } from '../board/frame';
import type { Layer, Layers } from '../scene';

/** In CSS pixels. On the smallest cells, lines and dots give way to colour alone. */
export const SMALLEST_DRAWN_CELL = 4;
export const SMALLEST_GRAPHED_CELL = 8;
/** It has room for a node and, in its corner, a distance. */
export const SMALLEST_ANNOTATED_CELL = 26;

export const NUMBERS: Layer = {
  id: 'numbers',
  label: 'Numbers',
  description: 'Write on each cell its colour, its move on the heat map, or its distance',
  key: 'n',
  isOnAtFirst: true,
  smallestCell: SMALLEST_NUMBERED_CELL,
};

export const GRAPH: Layer = {
  id: 'graph',
  label: 'Graph',
  description: 'Link the regions that touch, and light the longest chain from the flood',
  key: 'g',
  isOnAtFirst: false,
  smallestCell: SMALLEST_GRAPHED_CELL,
};

export const TREE: Layer = {
  id: 'tree',
  label: 'Tree',
  description: 'Show the spanning tree along which the solution takes the regions',
  key: 't',
  isOnAtFirst: false,
  smallestCell: SMALLEST_GRAPHED_CELL,
};

export const DISTANCES: Layer = {
  id: 'distances',
  label: 'Distances',
  description: 'Shade and number each region by how many links it is from the flood',
  key: 'd',
  isOnAtFirst: false,
  isInMenu: true,
};

export function showsChain(layers: Layers): boolean {
  return layers.has(GRAPH.id) || layers.has(DISTANCES.id);
}
