// What one leg of the kernel computes, one state at a time. A state is the set of reached regions that it remembers.
import { Stage } from '../../../src/core/flood/rules/game';

const STEP = 64;
const MOST_LAG = 2 * STEP;
const BLOCK_STATES = 64;
const UNTESTED_CHOICES = 20;

/** A breadth-first search. Gives each region that it may enter its number of links from the nearest source. */
function linksFrom(around, sources, mayEnter) {
  const links = new Map<number, number>(sources.map((source) => [source, 0]));
  for (const [region, count] of links) {
    for (const next of around(region)) if (!links.has(next) && mayEnter(next, count + 1)) links.set(next, count + 1);
  }
  return links;
}

/** The farthest region, then the farthest that is not near an earlier one, and so on. */
function landmarksOf(around, depths, spacing) {
  const depth = Math.max(...depths.values());
  const radius = Math.max(2, Math.floor(spacing * depth));
  const landmarks = [];
  let near = new Map();
  for (const region of [...depths.keys()].reverse()) {
    if (depths.get(region) < 0.15 * depth || near.has(region)) continue;
    landmarks.push(region);
    near = linksFrom(around, landmarks, (next, links) => depths.get(next) > 0 && links <= radius);
  }
  return landmarks;
}

const smoothMin = (a, b) => Math.min(a, b) - Math.floor(Math.max(0, STEP - Math.abs(a - b)) ** 2 / (4 * STEP));

/** The distances to a landmark, for the regions on nearly shortest ways to it that the leg can get to. */
function tableOf(around, depths, landmark, span) {
  const longest = 4 + Math.floor(1.07 * depths.get(landmark));
  const distances = new Map();
  for (const region of linksFrom(around, [landmark], (next, links) => depths.get(next) + links <= longest).keys()) {
    const known = around(region).flatMap((next) => distances.get(next) ?? []);
    distances.set(region, region === landmark ? 0 : known.reduce(smoothMin) + STEP);
  }
  const edge = [...distances.keys()].filter((region) => depths.get(region) === 0);
  const fromFlood = distanceTo(distances, edge);
  return new Map([...distances].filter(([, to]) => to <= fromFlood + MOST_LAG && to >= fromFlood - span * STEP));
}

const distanceTo = (table, regions) => Math.min(...[...regions].map((region) => table.get(region) ?? Infinity));

/** The regions that are not far behind a block's last state, for some landmark that it can still get nearer to. */
function tipsOf(tables, block) {
  return new Set(
    tables.flatMap((table) => {
      const last = Math.max(...block.map(({ state }) => distanceTo(table, state)));
      const lag = last > Math.min(...table.values()) ? MOST_LAG : 0;
      return [...table.keys()].filter((region) => table.get(region) <= last + lag);
    }),
  );
}

/** Returns the choices of the best state, once it has gone the whole stride. */
export function twinLeg({ regions, stages }, { width, spacing, stride, exponent }) {
  const { colourCount, colours, firstNeighbour, neighbours } = regions;
  const around = (region) => [...neighbours.subarray(firstNeighbour[region], firstNeighbour[region + 1])];
  const edge = [...stages.keys()].filter((region) => stages[region] === Stage.Reached);
  const depths = linksFrom(around, edge, (region) => stages[region] === Stage.Unreached);
  const depth = Math.max(...depths.values());
  const span = Math.ceil(1.3 * stride * depth) + UNTESTED_CHOICES;
  const tables = landmarksOf(around, depths, spacing).map((landmark) => tableOf(around, depths, landmark, span));
  const greatestDistance = (state) => Math.max(...tables.map((table) => distanceTo(table, state)));
  const costOf = (state) => tables.reduce((cost, table) => cost + distanceTo(table, state) ** exponent, 0);
  const play = (state, colour) =>
    new Set(state.concat(state.filter((each) => colours[each] === colour).flatMap(around)));

  const goal = (1 - stride) * greatestDistance(edge);
  let layer = [{ state: edge, cost: costOf(edge), choices: [] }];
  let [best] = layer;
  for (let length = 0, end = Infinity; length < end; length++) {
    if (greatestDistance(best.state) <= goal) end = Math.min(end, length + UNTESTED_CHOICES);
    const childrenOfCost = new Map();
    for (let first = 0; first < layer.length; first += BLOCK_STATES) {
      const block = layer.slice(first, first + BLOCK_STATES);
      const tips = tipsOf(tables, block);
      for (let colour = 0; colour < colourCount; colour++) {
        for (const parent of block) {
          const remembered = parent.state.filter((region) => tips.has(region));
          const state = [...play(remembered, colour)];
          const cost = costOf(state);
          if (cost === parent.cost || childrenOfCost.has(cost)) continue;
          childrenOfCost.set(cost, { state, cost, parent, choices: [...parent.choices, colour] });
        }
      }
    }
    if (childrenOfCost.size === 0) break;
    const kept = [...childrenOfCost.values()].sort((a, b) => a.cost - b.cost).slice(0, width);
    [best] = kept;
    layer = layer.flatMap((parent) => kept.filter((child) => child.parent === parent));
  }
  const { choices } = best;
  return choices.slice(0, Math.max(choices.length - UNTESTED_CHOICES, Math.ceil(choices.length / 2)));
}
