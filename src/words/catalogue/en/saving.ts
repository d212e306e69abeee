// What is said of saving a solution, and of the file that it would replace.
export const saving = {
  // What came of saving
  written: 'Saved as {name}.',
  keptShorter: 'Kept {name}, which is shorter, at {cost}.',
  keptAsGood: 'Kept {name}, which is as good.',
  alreadyHeld: '{name} already holds it.',
  movesNotSaved: 'Your moves are not saved.',
  contested: 'Not saved. {objection}',
  free: '{name} does not hold {count, plural, one {it} other {them}}.',
  unplaced: '{count, plural, one {It is} other {They are}} not saved.',
  gone: 'Not saved, since the puzzle was moved, deleted or closed.',
  changed: 'Not saved, since the puzzle has changed.',
  leftBehind: '{name} stayed where it was. {reason}',
  nameTaken: 'There is a {name} already.',

  // Why a file is not replaced
  changedInRun: '{name} was changed by something else during the run.',
  unsavedEdits: '{name} has unsaved edits.',
  notOurs: '{name} holds something that Flood & Thaw did not write.',
  played: '{name} holds moves that you played and saved.',
  notASolution: '{name} is not a solution file.',
  mayBeGrid: '{name} may be a grid.',
  readOnly: '{name} is read-only.',
  otherUse: '{name} holds {content}.',

  // What a file holds
  solution: 'a solution of {cost}',
  wrongAnswer: 'a wrong answer',
  wrongMoves: 'a wrong answer of {count, plural, one {# move} other {# moves}}',
  somethingElse: 'something else',
  solutionOfNamesake: 'the solution of {name} ({cost})',
  solutionsFromStart: '{count, plural, one {# solution} other {# solutions}} from the start cell {start}',
  solutionFromStart: 'a solution from the start cell {start}',
  costFromStart: 'a solution of {cost} from the start cell {start}',

  // The rows that a collection's solution file lost
  replacedRows: 'Replaced in {file}: {rows}.',
  longerRows: '{count, plural, one {# longer solution} other {# longer solutions}}',
  wrongRows: '{count, plural, one {# wrong answer} other {# wrong answers}}',
  foreignRows: '{count, plural, one {# row} other {# rows}} of something else',
  extraRows: '{count, plural, one {# row} other {# rows}} beyond the last puzzle',
};
