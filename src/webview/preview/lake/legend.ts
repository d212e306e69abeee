import { LAKE_COLOURS, type Rgb, UNCHANGED } from '../../../core/puzzles/palette';
import { SMALLEST_NUMBERED_CELL, smallestCellFor } from '../board/frame';
import { type Detail, heatRamp, type Legend } from '../legend';
import { HEAT, type Layers } from '../scene';
import { LIT, MELTED_COLOURS, POOL_COLOURS } from './colours';
import { MOST_MARKS, SMALLEST_OUTLINED_CELL } from './draw';
import { colouringIn, litQueueIn, MELTING, POOLS, REACH, ROUTE, swanIn } from './layers';

const SHORE = { name: 'the ice’s outline', smallestCell: SMALLEST_OUTLINED_CELL };
const RINGS = { name: 'every merge', smallestCell: SMALLEST_NUMBERED_CELL, isPartlyKept: true };

/** Each colour and mark that these layers can put on the board. `poolCount` is that of day 0. */
export function lakeLegend(layers: Layers, lastDay: number, poolCount: number): Legend {
  const { water, thawing, ice, route } = LAKE_COLOURS;
  const colouring = colouringIn(layers);
  const [isThaw, isReach, isPools] = [colouring !== HEAT, colouring === REACH, colouring === POOLS];
  const isMelting = isThaw && layers.has(MELTING.id);
  const queue = litQueueIn(layers);
  const owner = queue === 'swan' || queue === 'nextSwan' ? `${swanIn(layers) ? 'second' : 'first'} swan’s ` : '';
  const numbers = (largest: number): Detail => ({ name: 'the numbers', smallestCell: smallestCellFor(largest) });
  const all: [isShown: boolean, colour: Rgb, text: string, mark?: string, detail?: Detail][] = [
    [queue !== undefined, LIT, `In the ${owner}queue “${queue}”`],
    [!isThaw, UNCHANGED, 'The ice that is left', '□', SHORE],
    [!isThaw, UNCHANGED, 'Number: the day it thaws', '#', numbers(lastDay)],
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
    [isPools, POOL_COLOURS[0], 'A colour for each pool'],
    [isPools, POOL_COLOURS[0], 'The pool’s number', '1', numbers(poolCount)],
    [isPools, POOL_COLOURS[0], 'Pools merge here', '○', poolCount > MOST_MARKS.merges ? RINGS : undefined],
    [layers.has(ROUTE.id), route, 'A shortest route'],
    [layers.has(ROUTE.id), route, 'Meeting cell', '★'],
  ];
  const keys = all
    .filter(([isShown]) => isShown)
    .map(([, colour, text, mark = '', detail]) => ({ chip: { colour, text: mark }, text, detail }));
  return { keys, ramp: isThaw ? undefined : heatRamp('Thaws on day', lastDay) };
}
