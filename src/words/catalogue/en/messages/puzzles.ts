import type { PuzzleMessages } from '../../../../core/puzzles/messages';

export const puzzles: Record<keyof PuzzleMessages, string> = {
  // Verdicts on one answer
  notASolution: 'Not a solution',
  verdictValid:
    'Valid: {length, plural, one {# move} other {# moves}}{wasted, plural, =0 {} other {, # of them wasted}}',
  verdictCompared:
    'Valid: {length, plural, one {# move} other {# moves}}, {rank, select, optimal {proven optimal} ' +
    'unbeaten {and none shorter was found (at least {lowerBound, number})} ' +
    'aboveOptimum {{extra, number} more than the optimum} other {{extra, number} more than the best found}}',
  verdictUnknownColours:
    'Wrong: {moves, plural, one {# move} other {# moves}} with a colour that the grid does not have',
  verdictCellsLeft:
    'Wrong: {cells, plural, one {# cell} other {# cells}} left after {length, plural, one {# move} other {# moves}}',
  verdictRightDay: 'Right: {day, plural, one {# day} other {# days}}',
  verdictWrongDay: 'Wrong: the swans meet on day {day, number}, not {claimed, number}',
  verdictWrongCell: 'Wrong: the day is right, but not the cell',

  // Files that are no answer
  answerEmpty: 'The file is empty.',
  answerTooLarge: 'The file is far too large for an answer to this puzzle.',
  answerIsPuzzle: 'This is a puzzle, not an answer.',

  // Answers to a collection
  verdictNoAnswer: 'Wrong: no answer',
  verdictAnswersValid:
    'Valid: {count, plural, one {# answer} other {# answers}}' +
    '{hasMoves, select, true {, {moves, plural, one {# move} other {# moves}} in total} other {}}',
  verdictAnswersWrong: '{isWrong, select, true {Wrong} other {Incomplete}}: {faults}',
  answersMissing:
    '{count, plural, =1 {Puzzle {first, number} has no answer.} other {' +
    '{isAll, select, true {Puzzles} other {{count, number} of the puzzles}} ' +
    '{first, number} to {last, number} have no answer.}}',
  answersExtra:
    'The file has {extra, plural, one {# row} other {# rows}} too many for {count, plural, one {# puzzle} other {# puzzles}}. ' +
    'Give one answer a line.',
  changedInRun: 'The file changed during the run.',
  notOnePuzzle: 'This is a collection of {count, plural, one {# puzzle} other {# puzzles}}, not a single one.',
  puzzleBroken: 'This answer was not checked, because puzzle {puzzle, number} (line {line} of its file) has an error.',

  // Moves
  moveUnknown:
    'Move {move, number} is {colour}, but the grid has {known, select, one {only the colour {colours}} ' +
    'range {only the colours {lowest} to {highest}} few {only the colours {colours}} other {no such colour}}.',
  moveAfterEnd:
    'Move {move, number} comes after the end: the grid is one colour {end, plural, =0 {from the start} other {after move #}}.',
  moveRepeats: 'Move {move, number} gains nothing: the flood has colour {colour} already.',
  moveTouchesNothing: 'Move {move, number} gains nothing: no cell of colour {colour} touches the flood.',
  moveLoses: '{loss}',
  movesEndEarly:
    'The moves end with {cells, plural, one {# cell left, at} other {# cells left, the first at}} {first} (colour {colour}).',
  movesOffByOne:
    'The moves are right once 1 is {shift, plural, =1 {added to} other {subtracted from}} each: ' +
    'the grid’s colours begin at {first}.',
  movesWithinLimit: 'The moves fit the game’s limit of {limit, number}.',
  movesOverLimit: 'The game allows {limit, plural, one {# move} other {# moves}}, but these are {length, number}.',
  movesUnplayable: 'Those moves cannot be played on this puzzle.',

  // The swans' meeting
  meetingTooEarly:
    'On day {claimed, number}, ice still separates the swans. They first meet on day {day, number}, at {place}.',
  meetingTooLate: 'The swans can meet sooner than day {claimed, number}: on day {day, number}, at {place}.',
  meetingElsewhere:
    'This is not a cell that thaws last on a route between the swans. They meet on day {day, number}, at {place}.',

  // A cell's hover
  cellInRegion: 'Colour {colour}, in a region of {cells, plural, one {# cell} other {# cells}}',
  cellFloodedAtStart: 'Flooded from the start',
  cellFlooded: 'Flooded by move {move, number} of {length, number}',
  cellNeverFlooded: 'Never flooded by these moves',
  cellInIce: 'Ice, in a sheet of {cells, plural, one {# cell} other {# cells}}',
  cellInPool:
    '{swan, select, first {The first swan} second {The second swan} other {Water}}, ' +
    'in a pool of {cells, plural, one {# cell} other {# cells}}',
  cellThaws: 'Thaws on day {day, number}',
  cellOpenAtStart: 'Open from the start',
  cellOnRoute: 'On the route by which the swans meet on day {day, number}',

  // Sizes and numbers that a user types
  recipeNeedsSize: 'Give a side, such as 14, or rows and columns, such as 10x20, from 1 up.',
  recipeNeedsTwoCells: 'A lake needs at least 2 cells, one for each swan.',
  recipeNeedsWholeNumber: 'Give a whole number from {least} to {most}.',
};
