import type { Format } from './format-names';

export interface Shape {
  readonly rows: number;
  readonly columns: number;
}

/** Why lines were skipped. `separator` is the `sep=` line that Excel writes. */
export type SkippedKind = 'separator' | 'comment' | 'title' | 'belowGrid' | 'belowLake' | 'belowGameId';

/** Why a file is ambiguous. */
export type DoubtKind =
  | 'digitsOrColumn'
  | 'numberedRuns'
  | 'sizeOrRow'
  | 'numberingOrCells'
  | 'totalsOrCells'
  | 'oneOrSeveral'
  | 'blankLinesOrBoards'
  | 'boardsOrRows'
  | 'rowOrRows'
  | 'columnOrText'
  | 'placesOrCells'
  | 'rowOrText';

/**
 * What reading a file can say, with the arguments of each message. `text` is a short piece of the user's own text
 * (see `excerpt`), or in the title of a fix, what would replace it.
 */
export interface ReadingMessages {
  // The file as a whole
  fileTooLarge: { mebibytes: number };
  tooManyCells: { puzzle: 'grid' | 'lake'; limit: number };
  binaryPuzzle: object;
  emptyFile: object;
  notAPuzzle: { text: string };
  notInFormat: { format: Format };
  undecodable: object;
  holdsRecords: { text: string };
  mostlyText: { text: string };
  rowsInterrupted: { text: string };

  // The cells and rows of a grid
  emptyGridCell: object;
  ambiguousColour: { text: string; asDecimal: number; asThousands: number };
  colourTooLarge: { text: string; limit: number };
  negativeColour: { text: string };
  fractionalColour: { text: string };
  notAColour: { text: string };
  notASymbol: { text: string };
  misspeltColour: { text: string; meant: string };
  letterInBothCases: { letter: string };
  tooManySymbols: { limit: number };
  leftOfGrid: { text: string };
  strayQuote: object;
  notAGridRow: object;

  // The cells and rows of a lake
  emptyLakeCell: object;
  notALakeCell: { text: string };
  thirdSwan: object;
  tooFewSwans: { found: number };

  // Sizes that do not agree
  unevenRow: { row: number; found: number; expected: number };
  rowUnlikeHeader: { row: number; found: number; expected: number };
  wrongGridShape: { promised: Shape; found: Shape };
  wrongCellCount: { promised: Shape; found: number };
  moreColoursThanPromised: { promised: number; found: number };
  wrongLakeShape: { promised: Shape; found: Shape };
  wrongLakeHeight: { promised: number; found: number };

  // Game IDs
  randomSeed: object;
  otherSavedGame: { text: string };
  secondGameId: object;
  wrongGameIdLength: { rows: number; columns: number; found: number };
  notADigitOrLetter: { text: string };

  // Lists and collections
  notASquareLine: { found: number };
  notASquare: Shape;
  misplacedBracket: object;
  wrongPuzzleCount: { promised: number; found: number };
  afterLastPuzzle: object;

  // What could be read another way
  ambiguous: { about: DoubtKind; readings: readonly Format[] };
  readPossibleText: { text: string };
  skippedPossibleRow: { text: string };

  // Notes on what was not read as cells
  readAsSize: Shape;
  skippedLines: { kind: SkippedKind; text: string; more: number };
  skippedColumnNames: object;
  skippedColumnNumbers: object;
  skippedIndex: object;
  skippedMargin: { columns: number };
  skippedEmptyEnds: object;
  skippedGaps: object;
  skippedOptimum: object;

  // The titles of quick fixes
  changeColour: { text: string };
  changeLakeCell: { text: string };
  changeHeader: { numbers: readonly number[] };
  removeInvisible: object;
  makeComment: object;
  separateCells: object;
  fixAll: { count: number };

  // The start cell
  unknownStart: { text: string };
  startOutsideGrid: { row: number; column: number; rows: number; columns: number };

  // Solution files
  binarySolution: object;
  gridSolutionLayout: object;
  lakeSolutionLayout: object;
  wrongMoveCount: { promised: number; found: number };
  skippedInAnswer: { text: string; more: number };
  readAsCount: { count: number };
  moveMayBeCount: { move: number };
  notAWholeNumber: { text: string };
  notANamedMove: { text: string; example: string };
  notANumberedMove: { expected: number };
}
