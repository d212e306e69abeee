// The colours that only the preview gives a lake, and what all of its colours mean.
import { LAKE_COLOURS, poolColour, type Rgb } from '../../../core/puzzles/palette';
import { mix, WHITE } from '../board/colours';
import { type Entry, HEAT, type Layers } from '../scene';
import { colouringIn, litQueueIn, MELTING, POOLS, REACH, ROUTE, swanIn } from './layers';

/** Water that was ice the day before, by who can reach it. */
export const MELTED_COLOURS = LAKE_COLOURS.water.map((colour) => mix(colour, WHITE, 0.24));

/** A cell of the queue that is lit. */
export const LIT: Rgb = [255, 214, 51];

/** Pools take these in turn. */
export const POOL_COLOURS = Array.from({ length: 89 }, (_, pool) => poolColour(pool));

export type LegendEntry = Pick<Entry, 'chip' | 'text'>;

/** Each colour and mark that these layers can put on the board. The heat map's scale is not among them. */
export function lakeLegend(layers: Layers): LegendEntry[] {
  const { water, thawing, ice, route } = LAKE_COLOURS;
  const colouring = colouringIn(layers);
  const [isThaw, isReach, isPools] = [colouring !== HEAT, colouring === REACH, colouring === POOLS];
  const isMelting = isThaw && layers.has(MELTING.id);
  const queue = litQueueIn(layers);
  const owner = queue === 'swan' || queue === 'nextSwan' ? `${swanIn(layers) ? 'second' : 'first'} swan’s ` : '';
  const all: [isShown: boolean, colour: Rgb, text: string, mark?: string][] = [
    [queue !== undefined, LIT, `In the ${owner}queue “${queue}”`],
    [isThaw, ice, 'Ice'],
    [isMelting, thawing[0], 'Melts next'],
    [isReach, thawing[1], 'Stops the first swan'],
    [isReach, thawing[2], 'Stops the second swan'],
    [isReach, thawing[3], 'Stops both swans'],
    [isThaw && !isPools, water[0], isReach ? 'Water out of reach' : 'Water'],
    [isMelting && !isPools, MELTED_COLOURS[0], 'Just melted', '•'],
    [isReach, water[1], 'First swan’s reach'],
    [isReach, water[2], 'Second swan’s reach'],
    [isReach, water[3], 'Both swans’ reach'],
    [isPools, POOL_COLOURS[0], 'A colour for each pool', '1'],
    [isPools, POOL_COLOURS[0], 'Pools merge here', '○'],
    [layers.has(ROUTE.id), route, 'A shortest route'],
    [layers.has(ROUTE.id), route, 'Meeting cell', '★'],
  ];
  return all
    .filter(([isShown]) => isShown)
    .map(([, colour, text, mark = '']) => ({ chip: { colour, text: mark }, text }));
}
