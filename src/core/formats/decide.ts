// Which format a text is in. The first row of the table that applies decides.
// docs/manual/formats.md has the same table.
import { areBlocksAlike, areSquares, mayBeSquares } from './collections/blocks';
import { areBoardLines, mayBeBoardLines } from './collections/board-lines';
import { areBoardsUntilZero, areCountedBoards, areSizedBoards, mayBeOneTable } from './collections/headed';
import {
  hasAlphabetOnTop,
  hasColumnOfText,
  hasCountingEdge,
  hasTotals,
  isNumbered,
  isSquare,
  isStriped,
  listsCells,
  mayBeNumberedSquare,
} from './grids/edges';
import { holdsGameId } from './grids/game-id';
import { areRowsInline, mayBeRowsInline, mayHideRows } from './grids/inline';
import { holdsList } from './grids/lists';
import { areNumberedRuns, mayBeColumn } from './grids/long-numbers';
import { sheetOf } from './grids/sheet';
import { hasSize, mayHaveSize } from './grids/sized';
import { holdsLake, holdsLakes, mayBeLakeInline } from './lakes/lake-shape';
import type { DoubtKind } from './messages';
import type { Format } from './format-names';
import type { Outline } from './text/outline';
import { NO_SEPARATOR } from './text/tokens';

/** The reading, or with a `doubt` those among which the user has to choose. */
export interface Decision {
  readonly readings: readonly Format[];
  readonly doubt?: DoubtKind;
}

/** `rows` stands for one grid of just the rows that are written: `grid`, `table` or `digits`. */
type Choice = Format | 'rows';

interface Row {
  readonly applies: (outline: Outline) => boolean;
  readonly choices: readonly Choice[];
  readonly doubt?: DoubtKind;
}

const is = (applies: Row['applies'], choice: Choice): Row => ({ applies, choices: [choice] });
const asks = (applies: Row['applies'], doubt: DoubtKind, ...choices: Choice[]): Row => ({ applies, choices, doubt });

const TABLE: readonly Row[] = [
  is(holdsGameId, 'game-id'),
  is(holdsList, 'list'),

  is(holdsLakes, 'lakes'),
  asks(mayBeLakeInline, 'rowOrRows', 'lake'),
  is(holdsLake, 'lake'),

  // Sizes above the rows
  is(areCountedBoards, 'counted'),
  is(areBoardsUntilZero, 'until-0'),
  asks(mayBeOneTable, 'oneOrSeveral', 'boards', 'rows'),
  is(areSizedBoards, 'boards'),
  is(hasSize, 'sized'),
  asks(mayHaveSize, 'sizeOrRow', 'sized', 'rows'),

  // Blank lines between the rows
  is(areSquares, 'squares'),
  asks(mayBeSquares, 'oneOrSeveral', 'squares', 'rows'),
  asks(areBlocksAlike, 'blankLinesOrBoards', 'rows'),

  // One line
  is(areRowsInline, 'inline'),
  asks(mayBeRowsInline, 'rowOrRows', 'inline', 'rows'),
  asks(mayHideRows, 'rowOrRows', 'rows'),

  // Cells with nothing between them
  is(areBoardLines, 'lines'),
  asks(mayBeBoardLines, 'boardsOrRows', 'lines', 'digits'),
  asks(mayBeColumn, 'digitsOrColumn', 'digits', 'column'),
  asks(areNumberedRuns, 'numberedRuns', 'rows'),

  // Edges that may not be cells
  asks(hasColumnOfText, 'columnOrText', 'rows'),
  asks(hasAlphabetOnTop, 'numberingOrCells', 'numbered', 'rows'),
  asks(listsCells, 'placesOrCells', 'rows'),
  is(isStriped, 'rows'),
  asks(mayBeNumberedSquare, 'numberingOrCells', 'numbered', 'rows'),
  is(isSquare, 'rows'),
  is(isNumbered, 'numbered'),
  asks(hasCountingEdge, 'numberingOrCells', 'numbered', 'rows'),
  asks(hasTotals, 'totalsOrCells', 'totalled', 'rows'),

  is(() => true, 'rows'),
];

/** The outline must have a sample. */
export function decide(outline: Outline): Decision {
  const { choices, doubt } = TABLE.find(({ applies }) => applies(outline))!;
  return { readings: choices.map((choice) => (choice === 'rows' ? formatOfRows(outline) : choice)), doubt };
}

function formatOfRows(outline: Outline): Format {
  const { separator, problems } = sheetOf(outline);
  if (separator === NO_SEPARATOR) return 'digits';
  const skipsNothing = outline.above.length === 0 && problems.every(({ severity }) => severity === 'error');
  return skipsNothing ? 'grid' : 'table';
}
