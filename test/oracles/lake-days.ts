// A lake day by day, as the classic solution sees it. It shares nothing with the product.
import { neighbours } from './lake';

/** How many steps from `start` each cell is that can be swum to. */
export function swim(rows: string[], cells: string[], start: number) {
  const steps = new Map([[start, 0]]);
  for (const [cell, count] of steps) {
    for (const next of neighbours(rows, cell)) if (cells[next] !== 'X' && !steps.has(next)) steps.set(next, count + 1);
  }
  return steps;
}

/** The four queues, for both swans, run on until the ice is gone. Each day has its cells and what the queues held. */
export function lakeDays(rows: string[]) {
  const cells = [...rows.join('')];
  const homes = [cells.indexOf('L'), cells.lastIndexOf('L')];
  const swans = homes.map((home) => ({ seen: new Set([home]), reach: new Set<number>(), today: [home] }));
  const days = [];
  for (let water = [...cells.keys()].filter((cell) => cells[cell] !== 'X'); water.length > 0;) {
    for (const swan of swans) {
      const tomorrow: number[] = [];
      for (const cell of swan.today) {
        swan.reach.add(cell);
        for (const next of neighbours(rows, cell).filter((next) => !swan.seen.has(next))) {
          swan.seen.add(next);
          (cells[next] === 'X' ? tomorrow : swan.today).push(next);
        }
      }
      swan.today = tomorrow;
    }
    const melting = new Set(water.flatMap((cell) => neighbours(rows, cell)).filter((cell) => cells[cell] === 'X'));
    days.push({
      cells: [...cells],
      melted: new Set(days.length > 0 ? water : []),
      melting,
      reaches: swans.map(({ reach }) => new Set(reach)),
      shores: swans.map(({ today }) => new Set(today)),
    });
    water = [...melting];
    for (const cell of water) cells[cell] = '.';
  }
  return days;
}

export function countPools(rows: string[], cells: string[]) {
  const left = new Set([...cells.keys()].filter((cell) => cells[cell] !== 'X'));
  let pools = 0;
  for (const start of left) {
    for (const cell of swim(rows, cells, start).keys()) left.delete(cell);
    pools++;
  }
  return pools;
}

/** A student's program that prints its four queues at the end of each day, in reading order, until the ice is gone. */
export function printedQueues(rows: string[], swanNumber: number) {
  const cells = [...rows.join('')];
  const home = swanNumber === 0 ? cells.indexOf('L') : cells.lastIndexOf('L');
  const seen = new Set([home]);
  const printed = (queue: number[]) => queue.toSorted((a, b) => a - b);
  const days = [];
  let water = [...cells.keys()].filter((cell) => cells[cell] !== 'X');
  let swan = [home];
  while (water.length > 0) {
    const nextSwan: number[] = [];
    const nextWater: number[] = [];
    for (const cell of swan) {
      for (const next of neighbours(rows, cell).filter((next) => !seen.has(next))) {
        seen.add(next);
        (cells[next] === 'X' ? nextSwan : swan).push(next);
      }
    }
    for (const cell of water) {
      for (const next of neighbours(rows, cell).filter((next) => cells[next] === 'X')) {
        cells[next] = '.';
        nextWater.push(next);
      }
    }
    days.push({
      water: printed(water),
      nextWater: printed(nextWater),
      swan: printed(swan),
      nextSwan: printed(nextSwan),
    });
    [water, swan] = [nextWater, nextSwan];
  }
  return days;
}

/** The cells that a slow program has visited by the end of each day: it searches afresh, then scans the lake to melt it. */
export function rescanningVisits(rows: string[], swanNumber: number) {
  let cells = [...rows.join('')];
  const homes = [cells.indexOf('L'), cells.lastIndexOf('L')];
  const totals: number[] = [];
  for (let visits = 0, haveMet = false; !haveMet; totals.push(visits)) {
    const reach = swim(rows, cells, homes[swanNumber]);
    visits += reach.size;
    haveMet = reach.has(homes[1 - swanNumber]);
    cells = cells.map((text, cell, before) => {
      visits++;
      return text === 'X' && neighbours(rows, cell).some((next) => before[next] !== 'X') ? '.' : text;
    });
  }
  return totals;
}
