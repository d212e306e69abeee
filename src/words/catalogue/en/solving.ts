// What is said of a solution, and of a run.
export const solving = {
  // What the views are playing
  stale: 'The solution no longer fits',
  shownUnsaved: '{shown} · not saved',
  whyUnsaved: 'The solution file does not hold this solution. Solve saves it.',
  moveOf: 'Move {step, number} of {lastStep, number}',
  dayOf: 'Day {step, number} · {lastThaw}',
  lastThaw: '{day, plural, =0 {no ice} other {last thaw on day #}}',
  meetingDay: '{day, plural, =0 {The swans can already meet} other {The swans meet on day #}}',

  // What was found
  found: '{name}{isChanged, select, true {, as it was} other {}}: {result}.',
  solutionsFound: '{count, plural, one {# solution} other {# solutions}} found',
  yourGame: 'your game of {cost}',

  // A run over a collection
  carryingOn:
    'Continuing from {file}, which has {done, number} of {count, plural, one {# row} other {# rows}}. ' +
    'Those are not searched or proven again until a run on the complete file.',
  stopped:
    'The run was stopped with {left, number} of {count, plural, one {# puzzle} other {# puzzles}} unfinished.' +
    '{canContinue, select, true { Run it again to continue.} other {}}',
};
