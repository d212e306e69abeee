import type { Order } from '../api/order';
import type { Design } from '../api/recipe';
import { t } from './language';

/** "14×14 grid of 6 colours", "40×80 natural lake". With a count, "14×14 grids of 6 colours". */
export function describeDesign(design: Design, count = 1): string {
  const { rows, columns } = design;
  const size = `${rows}×${columns}`;
  return design.kind === 'grid'
    ? t('making.grids', { size, count, colours: Math.min(design.colours, rows * columns) })
    : t('making.lakes', { size, count, shape: design.shape });
}

/** "4×4 grid of 6 colours with an optimum of 8 moves", "set of 3: 40×80 natural lakes whose swans meet on day 5" */
export function describeOrder(order: Order, design: Design): string {
  const { count } = order;
  const plain = describeDesign(design, count);
  const puzzles = order.kind === 'grid' ? withGridWishes(plain, order) : withMeetingDay(plain, order.days);
  return count > 1 ? t('making.set', { count, puzzles }) : puzzles;
}

function withGridWishes(plain: string, wishes: { optimum?: number; greedyLoses?: boolean }): string {
  const { optimum, greedyLoses } = wishes;
  const grids = optimum === undefined ? plain : t('making.withOptimum', { grids: plain, optimum });
  return greedyLoses ? t('making.greedyLoses', { grids }) : grids;
}

function withMeetingDay(lakes: string, day: number | undefined): string {
  return day === undefined ? lakes : t('making.meetingOn', { lakes, day });
}

/** "Generating the grid…", "Generating grids: 3 of 12 done" */
export function describeMaking({ kind, count }: Order, made: number): string {
  return t(count > 1 ? 'making.generatingSeveral' : 'making.generatingOne', { kind, made, count });
}
