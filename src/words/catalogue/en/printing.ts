// What the command says as it runs.
export const printing = {
  solving: 'solving',
  done: '{done, number} of {count, number} done',
  kept: '{name} (kept, as it was already as good)',
  swansMeet: 'The swans meet at {place}.',
  oneColour: 'The grid is one colour already.',
  notChecked: 'Not checked: the puzzle has an error',
  // In and beside a row of the table.
  warning: 'warning',
  warningOnLine: 'warning on line {line}',
  doneEarlier: 'done earlier',
  // On standard error.
  noSuchPath: 'There is no such file or folder.',
  folderUnreadable: 'The folder cannot be read. {reason}',
  isSolution: 'This is a solution file, not a puzzle.',
  skippedCopy: 'Skipped, as it is a backup of an old solution file.',
  skippedSolution: 'Skipped, as it is the solution of another input.',
  notReached: 'The run was stopped before this puzzle was solved.',
  cutShort: 'The search was stopped early. Its solution is not saved, so that the next run searches again.',
  scoringStopped:
    'The search was stopped. Each verdict is final, but a best solution or a first mistake may be missing.',
  outputFailed: 'Standard output cannot be written. {reason}',
  holdsOther: 'It holds something else. Use --force to replace it.',
  contested: 'The solution was not written. {objection} Use --force to replace it.',
  solutionNotWritten: 'The solution could not be written to {name}. {reason}',
  destinationIsInput: 'The solution was not written, because {name} is an input.',
  destinationIsNoFile: 'The solution was not written, because {name} is not a regular file.',
  destinationIsTaken: 'The solution was not written, because {name} is where the solution of {puzzle} goes.',
  replaced: 'Replaced {name}, which held {content}.',
  keptAs: 'The old file is kept as {name}.',
  made: 'New {puzzles}.',
  seed: 'Seed: {seed}',
};
