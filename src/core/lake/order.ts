// Lakes whose swans meet on a given day. Every day that a size allows can be had, without any trial and error.
import type { Random } from '../random';
import { checkMeeting } from './check';
import { ICE, SWAN, WATER, type Lake } from './lake';
import { findMeeting } from './meeting';
import { valueNoise } from './noise';
import { thawDays } from './thaw';

/** The frozen belt's edges wander by up to so many cells, as the noise goes up to about its highest. */
const [MOST_WANDER, HIGHEST_NOISE] = [6, 2000];

/** That of solid ice, with the swans in opposite corners. */
export function latestMeeting({ rows, columns }: Pick<Lake, 'rows' | 'columns'>): number {
  return (rows + columns - 2) >> 1;
}

/** Freezes a lake if its swans meet too soon, and thaws it for as many days as they then meet too late. */
export function lakeToOrder(natural: Lake, days: number, random: Random): Lake {
  const frozen = findMeeting(natural, thawDays(natural)).day < days ? withFrozenBelt(natural, days, random) : natural;
  const frozenThaw = thawDays(frozen);
  const excess = findMeeting(frozen, frozenThaw).day - days;
  const cells = frozen.cells.map((kind, cell) => (kind === ICE && frozenThaw[cell] <= excess ? WATER : kind));
  const lake = { ...frozen, cells };

  const meeting = findMeeting(lake, thawDays(lake));
  checkMeeting(lake, meeting);
  if (meeting.day !== days) throw new Error(`The swans meet on day ${meeting.day}, not on day ${days}.`);
  return lake;
}

/** Every route crosses the ring halfway between the swans. No water is left within `days` of it. */
function withFrozenBelt(lake: Lake, days: number, random: Random): Lake {
  const { rows, columns } = lake;
  // They stand back from the belt where they can, so that some of the lake's own water is left around them.
  const swans = swansApart(lake, Math.min(3 * days + 2, rows + columns - 2), random);
  const ring = distanceOn(lake, ...swans) >> 1;
  const wander = Math.min(MOST_WANDER, (ring - days) >> 1);
  const noise = valueNoise(rows, columns, random);
  const cells = lake.cells.map((kind, cell) => {
    const isInBelt =
      Math.abs(distanceOn(lake, swans[0], cell) - ring) < days + Math.floor((wander * noise[cell]) / HIGHEST_NOISE);
    return isInBelt || kind === ICE ? ICE : WATER;
  });
  cells[swans[0]] = cells[swans[1]] = SWAN;
  return { rows, columns, cells, swans };
}

/** Walks the swans towards opposite corners until they are far enough apart. */
function swansApart(lake: Lake, distance: number, random: Random): [number, number] {
  const { rows, columns } = lake;
  const places = lake.swans.map((cell) => [Math.floor(cell / columns), cell % columns]);
  const [left, right] = places[0][1] <= places[1][1] ? [0, columns - 1] : [columns - 1, 0];
  const corners = [
    [0, left],
    [rows - 1, right],
  ];
  for (let apart = distanceOn(lake, ...lake.swans); apart < distance;) {
    const [swan, axis] = [random(2), random(2)];
    const step = Math.sign(corners[swan][axis] - places[swan][axis]);
    places[swan][axis] += step;
    apart += Math.abs(step);
  }
  const [first, second] = places.map(([row, column]) => row * columns + column).sort((a, b) => a - b);
  return [first, second];
}

function distanceOn({ columns }: Lake, a: number, b: number): number {
  return Math.abs(Math.floor(a / columns) - Math.floor(b / columns)) + Math.abs((a % columns) - (b % columns));
}
