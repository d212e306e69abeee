import type { Key } from '../../words/catalogue/catalogue';

/** Something that the user can show or hide on the board. Each kind of puzzle adds the ways in which it can draw. */
export interface Layer {
  readonly id: string;
  readonly label: Key;
  readonly description: Key;
  readonly key: string;
  readonly isOnAtFirst?: boolean;
  /** Where its switch is: in the toolbar, in the **More** menu, or in its scene's panel. */
  readonly place: 'toolbar' | 'menu' | 'panel';
  /** Turning it on turns the others of its group off. */
  readonly group?: string;
  /** It cannot be drawn on cells smaller than this, in CSS pixels. */
  readonly smallestCell?: number;
}

/** The ids of the layers that are on. */
export type Layers = ReadonlySet<string>;

/** WCAG's limit on flashes. Steps that pass faster than this are drawn `steadied`. */
export const MOST_FLASHES_A_SECOND = 3;

/** A layer that the page turns on by itself: no large area may change colour from step to step. */
export const STEADY = 'steady';

export function steadied(layers: Layers): Layers {
  return new Set(layers).add(STEADY);
}

/** What changes, by id, when a layer is switched. */
export function switchesFor(layer: Layer, all: readonly Layer[], on: Layers): Record<string, boolean> {
  const rivals = on.has(layer.id) || !layer.group ? [] : all.filter(({ group }) => group === layer.group);
  return { ...Object.fromEntries(rivals.map(({ id }) => [id, false])), [layer.id]: !on.has(layer.id) };
}

/** The layer that a key switches. A key that several share turns each on in turn, and then the last one off. */
export function layerForKey(key: string, all: readonly Layer[], on: Layers): Layer | undefined {
  const sharing = all.filter((layer) => layer.key === key);
  return sharing[sharing.findIndex(({ id }) => on.has(id)) + 1] ?? sharing.at(-1);
}
