import type { OrderMessages } from '../core/puzzles/order-messages';
import { counted, grouped } from './numbers';
import { describeDesign, describeGridWishes } from './recipes';
import type { Sentences } from './sentences';

export const ORDERS: Sentences<OrderMessages> = {
  optimumTooLow: ({ optimum, colours }) =>
    `A grid of ${counted(colours, 'colour')} takes at least ${counted(colours - 1, 'move')}. ` +
    `For an optimum of ${grouped(optimum)}, give at most ${counted(optimum + 1, 'colour')}.`,
  optimumTooHigh: ({ optimum, most, rows, columns, colours }) =>
    `No ${colours ? describeDesign({ kind: 'grid', rows, columns, colours }) : `${rows}×${columns} grid`} ` +
    `takes more than ${counted(most, 'move')}. For an optimum of ${grouped(optimum)}, ` +
    `give ${colours === 1 ? 'more colours' : 'a larger size, or none'}.`,
  meetingDayTooLate: ({ days, latest, rows, columns }) =>
    `On a ${rows}×${columns} lake the swans meet by day ${grouped(latest)}. ` +
    `For day ${grouped(days)}, give rows and columns that add up to at least ${grouped(2 * days + 2)}, or no size.`,
  greedyCannotLose: () =>
    'Greedy cannot lose without a choice of moves. That takes 2 rows, 2 columns, 3 colours and an optimum of 2, or more.',
  greedyHasTooManyColours: ({ most }) => `A grid on which greedy loses can be ordered with at most ${most} colours.`,
  severalInOneColumn: () => 'Several grids of one column would be read as one. Give one row instead, as in 1x20.',
  orderTooLarge: ({ count, cells, most }) =>
    `${grouped(count)} puzzles of ${counted(cells, 'cell')} are past the limit of ${grouped(most)} cells in all. ` +
    `Ask for at most ${grouped(Math.floor(most / cells))}.`,
  gridNotFound({ found, ...order }) {
    const grid = describeDesign({ ...order, kind: 'grid' }) + describeGridWishes(order);
    const what = found > 0 ? `After ${grouped(found)}, no further ${grid} was found.` : `No ${grid} was found.`;
    // More colours raise the optimum, but leave greedy fewer choices to get wrong.
    const colours = order.greedyLoses ? 'another number of colours' : 'more colours';
    return `${what} There may be none. Try a larger size or ${colours}, or leave them out.`;
  },
  tooFewDiffer: ({ found, count }) =>
    `Only ${counted(found, 'different puzzle')} turned up, of the ${grouped(count)} ordered. Ask for fewer, or leave more to chance.`,
};
