import type { Order } from '../api/order';
import type { Design } from '../api/recipe';
import type { LakeShape } from '../core/lake/generate';
import { counted, grouped, plural } from './numbers';

export const LAKE_SHAPES: Record<LakeShape, string> = {
  natural: 'Pools and floes, like real ice',
  random: 'One cell in ten is water, and the swans are anywhere',
  solid: 'All ice, with the swans in far corners: the most days',
  channel: 'A long winding channel, then thick ice: the most swimming',
};

/** "14×14 grid of 6 colours", "40×80 natural lake". With a count, "14×14 grids of 6 colours". */
export function describeDesign(design: Design, count = 1): string {
  const { rows, columns } = design;
  return design.kind === 'grid'
    ? `${rows}×${columns} ${plural(count, 'grid')} of ${counted(Math.min(design.colours, rows * columns), 'colour')}`
    : `${rows}×${columns} ${design.shape} ${plural(count, 'lake')}`;
}

/** "4×4 grid of 6 colours with an optimum of 8 moves", "set of 3: 40×80 natural lakes whose swans meet on day 5" */
export function describeOrder(order: Order, design: Design): string {
  const what = `${order.count > 1 ? `set of ${grouped(order.count)}: ` : ''}${describeDesign(design, order.count)}`;
  if (order.kind === 'grid') return what + describeGridWishes(order);
  return order.days === undefined ? what : `${what} whose swans meet on day ${grouped(order.days)}`;
}

export function describeGridWishes({ optimum, greedyLoses }: { optimum?: number; greedyLoses?: boolean }): string {
  const moves = optimum === undefined ? '' : ` with an optimum of ${counted(optimum, 'move')}`;
  return greedyLoses ? `${moves} on which greedy loses` : moves;
}

/** "Generating the grid…", "Generating grids: 3 of 12 done" */
export function describeMaking({ kind, count }: Order, made: number): string {
  return count > 1 ? `Generating ${kind}s: ${grouped(made)} of ${grouped(count)} done` : `Generating the ${kind}…`;
}
