import type { ReadingMessages } from '../../../../core/formats/messages';

export const reading: Record<keyof ReadingMessages, string> = {
  // The file as a whole
  fileTooLarge: 'The file is larger than the limit of {mebibytes} MiB.',
  tooManyCells: 'The {puzzle, select, lake {lake} other {grid}} is larger than the limit of {limit, number} cells.',
  binaryPuzzle:
    'This is not a puzzle: it is a binary file, or UTF-16 without a byte order mark. If it is text, save it as UTF-8.',
  emptyFile: 'This is not a puzzle: the file is empty.',
  notAPuzzle:
    'This is not a puzzle: it begins with {text}. ' +
    'A grid is rows of numbers or of colour names, and a lake is rows of “.”, “X” and “L”.',
  notInFormat: 'This does not fit the format “{format}”. {title} is expected.',
  undecodable: 'This text cannot be decoded. Save the file as UTF-8.',
  holdsRecords: 'This is not a puzzle: it is a list of records with the columns {text}.',
  mostlyText: 'This is not a puzzle: it is mostly text, such as {text}.',
  rowsInterrupted: '{text} is not a row, but more rows follow it.',

  // The cells and rows of a grid
  emptyGridCell: 'This cell is empty; every cell needs a colour.',
  ambiguousColour: '{text} may mean {asDecimal} or {asThousands}; write the colour in plain digits.',
  colourTooLarge: '{text} is too large for a colour; the limit is {limit}.',
  negativeColour: '{text} is negative; colours are whole numbers from 0.',
  fractionalColour: '{text} is a fraction; colours are whole numbers from 0.',
  notAColour: '{text} is not a colour; colours are whole numbers from 0, in plain digits.',
  notASymbol: '{text} is not a colour; here each colour is a letter, a word, an emoji or #rrggbb.',
  misspeltColour: '{text} comes only once. Did you mean {meant}?',
  letterInBothCases:
    '{upper} and {lower} could be one colour or two. Write them the same way, or give one another letter.',
  tooManySymbols: 'The grid has more than the limit of {limit, number} named colours. Use numbers.',
  leftOfGrid: '{text} is left of the grid.',
  strayQuote: 'A quotation mark on this line is out of place or is never closed.',
  notAGridRow: 'This line is not a row of the grid.',

  // The cells and rows of a lake
  emptyLakeCell: 'A cell is empty here; a lake has “.” for water, “X” for ice and “L” for a swan.',
  notALakeCell: '{text} is not part of a lake; a lake has “.” for water, “X” for ice and “L” for a swan.',
  thirdSwan: 'This is a third swan; a lake has exactly two.',
  tooFewSwans:
    'The lake has {found, plural, =0 {no swan} other {only one swan}}; it needs exactly two, each marked “L”.',

  // Sizes that do not agree
  unevenRow:
    'Row {row} has {found, plural, one {# cell} other {# cells}}; ' +
    'the rows {row, plural, =1 {after} other {before}} it have {expected, number}.',
  rowUnlikeHeader: 'Row {row} has {found, plural, one {# cell} other {# cells}}; the header says {expected, number}.',
  wrongGridShape: 'The header says {promised}, but the grid has {found}.',
  wrongCellCount:
    'The header says {promised}, which is {cells, plural, one {# cell} other {# cells}}, but there are {found, number}.',
  moreColoursThanPromised:
    'The header says {promised, plural, one {# colour} other {# colours}}, but the grid has {found, number}. All were kept.',
  wrongLakeShape: 'The header says {promised}, but the lake has {found}.',
  wrongLakeHeight: 'The header says {promised, plural, one {# row} other {# rows}}, but the lake has {found, number}.',

  // Game IDs
  randomSeed: 'This is a random seed, which holds no cells. Copy the game ID instead.',
  otherSavedGame: 'This is not a puzzle: it is a saved game of {text}, not of Flood.',
  secondGameId: 'This is a second game ID; a file holds only one.',
  wrongGameIdLength:
    'The game ID says {cells, plural, one {# cell} other {# cells}}, {columns} wide and {rows} high, but it has {found, number}.',
  notADigitOrLetter:
    '{text} is not a colour; here each colour is one digit or letter, and in a game ID the letters are capitals.',

  // Lists and collections
  notASquareLine: 'This line has {found, plural, one {# cell} other {# cells}}, which do not make a square board.',
  notASquare: 'This board has {shape}, so it is not a square.',
  misplacedBracket: 'The brackets do not match here; a grid is a list of rows, and each row a list of colours.',
  wrongPuzzleCount:
    'This line counts {promised, plural, one {# puzzle} other {# puzzles}}, but the file has {found, number}.',
  afterLastPuzzle: 'This line ends the list of puzzles, but more follow it.',

  // What could be read another way
  ambiguous: '{doubt}',
  readPossibleText: 'Read {text} as a row, but it could be text.',
  skippedPossibleRow: 'Skipped {text}, which could be a row of the puzzle.',

  // Notes on what was not read as cells
  readAsSize: 'Read this line as the size: {shape}.',
  skippedLines:
    '{kind, select, separator {Skipped the line that names the separator} ' +
    'comment {Skipped every comment, from this one on} belowGrid {Skipped the text below the grid} ' +
    'belowLake {Skipped the text below the lake} belowGameId {Skipped the text below the game ID} ' +
    'other {Skipped a title}}: {text}{more, plural, =0 {} one { and # more line} other { and # more lines}}.',
  skippedColumnNames: 'Skipped the names of the columns.',
  skippedColumnNumbers: 'Skipped the first row, which numbers the columns.',
  skippedIndex: 'Skipped the first column, which is an index.',
  skippedMargin: 'Skipped {columns, plural, one {# empty column} other {# empty columns}} on the left.',
  skippedEmptyEnds: 'Skipped the empty cells at the ends of the rows.',
  skippedGaps: 'Skipped the lines between the rows that hold no cells.',
  skippedOptimum: 'Skipped the number after the cells, taken for the known number of moves.',

  // The titles of quick fixes
  changeColour: 'Change to {text}',
  changeLakeCell: 'Change to {text}',
  changeHeader: 'Change the header to {numbers}',
  removeInvisible: 'Remove the invisible character',
  makeComment: 'Make this line a comment',
  separateCells: 'Separate the cells as in the other rows',
  fixAll: 'Fix all {count, number} typos of this kind',

  // The start cell
  unknownStart:
    'The start cell {text} is none of {forms}. ' +
    '{reader, select, library {Change the option “start”.} ' +
    'other {Change the setting floodthaw.startCell, or --start on the command line.}}',
  startOutsideGrid:
    'The start cell, row {row}, column {column}, is outside this {rows}×{columns} grid. ' +
    '{reader, select, library {Change the option “start”.} ' +
    'other {Change the setting floodthaw.startCell, or --start on the command line.}}',

  // Solution files
  binarySolution:
    'This is not a solution: it is a binary file, or UTF-16 without a byte order mark. If it is text, save it as UTF-8.',
  gridSolutionLayout: 'A grid’s solution is one move a line, or all its moves on one line.',
  lakeSolutionLayout: 'A lake’s solution is the day alone, or one row below “{header}”.',
  wrongMoveCount:
    'This line counts {promised, plural, one {# move} other {# moves}}, but {found, plural, one {# follows} other {# follow}} it.',
  skippedInAnswer: 'Skipped the text in {text}{more, plural, =0 {} one { and # more line} other { and # more lines}}.',
  readAsCount: 'Read {count} as the number of moves, since those after it flood the grid.',
  moveMayBeCount:
    '{move} was read as the first move, but it could be the number of moves below it. If so, put those on one line.',
  notAWholeNumber: '{text} is not a whole number from 0.',
  notANamedMove: '{text} is not a move. Write each colour as the grid does, such as “{example}”.',
  notANumberedMove: 'This line should hold the number {expected} and one move.',
};
