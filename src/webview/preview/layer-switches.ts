import type { Layer, Layers } from './scene';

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
