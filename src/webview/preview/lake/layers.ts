import { QUEUE_NAMES, type QueueName } from '../../../core/lake/queues';
import { HEAT, type Layer, type Layers } from '../scene';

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
  description: 'Show a shortest route and the meeting cell, from the day the swans meet',
  key: 'o',
  isOnAtFirst: true,
};

export const POOLS: Layer = {
  id: 'pools',
  label: 'Pools',
  description: 'Give each pool a colour and a number, and list each day’s merges',
  key: 'l',
  isOnAtFirst: false,
  isInMenu: true,
  group: 'colouring',
};

export const SECOND_SWAN: Layer = {
  id: 'secondSwan',
  label: 'Second swan’s queues',
  description: 'Show the queues of a program that starts from the second swan in reading order',
  key: 'w',
  isOnAtFirst: false,
  isInMenu: true,
};

export function queueLayer(name: QueueName): Layer {
  return {
    id: `queue.${name}`,
    label: name,
    description: 'List its cells and light them on the board',
    key: 'q',
    isOnAtFirst: false,
    hasOwnSwitch: true,
    group: 'queues',
  };
}

export const LAKE_LAYERS: readonly Layer[] = [
  { ...HEAT, group: POOLS.group },
  MELTING,
  REACH,
  ROUTE,
  POOLS,
  SECOND_SWAN,
  ...QUEUE_NAMES.map(queueLayer),
];

/** Whose queues are on show: 0 or 1. */
export function swanIn(layers: Layers): number {
  return Number(layers.has(SECOND_SWAN.id));
}

export function litQueueIn(layers: Layers): QueueName | undefined {
  return QUEUE_NAMES.find((name) => layers.has(queueLayer(name).id));
}

/** What the colours of the water stand for. Only one layer can have them. */
export function colouringIn(layers: Layers): Layer | undefined {
  return [HEAT, POOLS, REACH].find(({ id }) => layers.has(id));
}
