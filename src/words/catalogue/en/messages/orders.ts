import type { OrderMessages } from '../../../../core/puzzles/order-messages';

export const orders: Record<keyof OrderMessages, string> = {
  optimumTooLow:
    'A grid of {colours, plural, one {# colour} other {# colours}} takes at least {fewestMoves, plural, one {# move} other {# moves}}. ' +
    'For an optimum of {optimum, number}, give at most {mostColours, plural, one {# colour} other {# colours}}.',
  optimumTooHigh:
    'No {rows}×{columns} grid{colours, plural, =0 {} one { of # colour} other { of # colours}} ' +
    'takes more than {most, plural, one {# move} other {# moves}}. ' +
    'For an optimum of {optimum, number}, give {isOneColour, select, true {more colours} other {a larger size, or none}}.',
  meetingDayTooLate:
    'On a {rows}×{columns} lake the swans meet by day {latest, number}. ' +
    'For day {days, number}, give rows and columns that add up to at least {sum, number}, or no size.',
  greedyCannotLose:
    'Greedy cannot lose without a choice of moves. That takes at least 2 rows, 2 columns, 3 colours and an optimum of 2.',
  greedyHasTooManyColours: 'A grid on which greedy loses can be made with at most {most} colours.',
  severalInOneColumn: 'Several grids of one column would be read as one. Give one row instead, as in 1x20.',
  orderTooLarge:
    '{count, number} puzzles of {cells, plural, one {# cell} other {# cells}} are past the limit of {most, number} cells in all. ' +
    'Ask for at most {mostPuzzles, number}.',
  gridNotFound:
    '{found, plural, =0 {No} other {After #, no further}} {rows}×{columns} grid of {colours, plural, one {# colour} other {# colours}}' +
    '{hasOptimum, select, true { with an optimum of {optimum, plural, one {# move} other {# moves}}} other {}}' +
    '{greedyLoses, select, true { on which greedy loses} other {}} was found. There may be none. ' +
    'Try a larger size or {greedyLoses, select, true {another number of colours} other {more colours}}, or leave them out.',
  tooFewDiffer:
    'Only {found, plural, one {# different puzzle was} other {# different puzzles were}} found, of the {count, number} requested. ' +
    'Ask for fewer, or set fewer conditions.',
};
