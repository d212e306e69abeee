import { LAKE_COLOURS, type Rgb, UNCHANGED } from '../../../core/puzzles/palette';
import { grouped } from '../../../words/numbers';
import { pixelOf, rgbOf } from '../board/colours';
import { SMALLEST_NUMBERED_CELL, smallestCellFor } from '../board/frame';
import { type Detail, heatRamp, type Legend } from '../legend';
import { HEAT, type Layers } from '../scene';
import { LIT, MELTED_COLOURS, POOL_COLOURS, unlit } from './colours';
import { MOST_MARKS, SMALLEST_OUTLINED_CELL } from './draw';
import type { FullHistory } from './history';
import { colouringIn, litQueueIn, MELTING, POOLS, REACH, ROUTE, swanIn } from './layers';

const SHORE = { name: 'the ice’s outline', smallestCell: SMALLEST_OUTLINED_CELL };
const RINGS = { name: 'the rings on a day of many merges', smallestCell: SMALLEST_NUMBERED_CELL, isPartlyKept: true };

/** Each colour and mark that these layers can put on the board. */
export function lakeLegend(history: FullHistory, layers: Layers): Legend {
  const { lastDay, meeting, pools, routePassesMeetingCell } = history;
  const poolCount = pools.counts[0];
  const { water, thawing, ice, route } = LAKE_COLOURS;
  const colouring = colouringIn(layers);
  const [isThaw, isReach, isPools] = [colouring !== HEAT, colouring === REACH, colouring === POOLS];
  const isMelting = isThaw && layers.has(MELTING.id);
  const queue = litQueueIn(layers);
  const owner = queue === 'swan' || queue === 'nextSwan' ? `${swanIn(layers) ? 'second' : 'first'} swan’s ` : '';
  const numbers = (largest: number): Detail => ({ name: 'the numbers', smallestCell: smallestCellFor(largest) });
  const asDrawn = (colour: Rgb): Rgb => (queue ? rgbOf(unlit(pixelOf(colour))) : colour);
  const star = routePassesMeetingCell ? 'Meeting cell' : 'Meeting cell, in another gap of that day';
  const all: [isShown: boolean, colour: Rgb, text: string, mark?: string, detail?: Detail][] = [
    [queue !== undefined, LIT, `In the ${owner}queue “${queue}”`],
    [!isThaw, UNCHANGED, 'The ice that is left', '□', SHORE],
    [!isThaw, UNCHANGED, 'Number: the day it thaws', '#', numbers(lastDay)],
    [isThaw, asDrawn(ice), 'Ice'],
    [isMelting, asDrawn(thawing[0]), 'Melts next'],
    [isReach, asDrawn(thawing[1]), 'Stops the first swan'],
    [isReach, asDrawn(thawing[2]), 'Stops the second swan'],
    [isReach, asDrawn(thawing[3]), 'Stops both swans'],
    [isThaw && !isPools, asDrawn(water[0]), isReach ? 'Water out of reach' : 'Water'],
    [isMelting && !isPools, asDrawn(MELTED_COLOURS[0]), 'Just melted', '•'],
    [isReach, asDrawn(water[1]), 'First swan’s reach'],
    [isReach, asDrawn(water[2]), 'Second swan’s reach'],
    [isReach, asDrawn(water[3]), 'Both swans’ reach'],
    [isPools, asDrawn(POOL_COLOURS[0]), 'A colour for each pool'],
    [isPools, asDrawn(POOL_COLOURS[0]), 'The pool’s number', '1', numbers(poolCount)],
    [isPools, asDrawn(POOL_COLOURS[0]), 'Pools merge here', '○', poolCount > MOST_MARKS.merges ? RINGS : undefined],
    [layers.has(ROUTE.id), route, `A shortest route on day ${grouped(meeting.day)}`],
    [layers.has(ROUTE.id) && meeting.day > 0, route, star, '★'],
  ];
  const keys = all
    .filter(([isShown]) => isShown)
    .map(([, colour, text, mark = '', detail]) => ({ chip: { colour, text: mark }, text, detail }));
  const heat = heatRamp('Thaws on day', lastDay);
  return { keys, ramp: isThaw ? undefined : { ...heat, colourAt: (share) => asDrawn(heat.colourAt(share)) } };
}
