// What Copy as Markdown and Save Printable Sheet say.
export const sharing = {
  solving: 'Solving…',
  solvingMany: 'Solving {count, number} puzzles: {done, number} done',
  copiedMoves: 'Copied {count, plural, one {# move} other {# moves}} of {name} as Markdown.',
  copiedLake: 'Copied {name} as Markdown, with the {swan, select, 0 {first} other {second}} swan’s queues.',
  choosePuzzles: 'Choose the Puzzles to Print',
  sheetTitle: 'Save Printable Sheet',
  withAnswers: 'With the answers',
  withAnswersDetail: 'on separate pages, to print',
  withoutAnswers: 'Without the answers',
  withoutAnswersDetail: 'to send out as homework',
  saveSheet: 'Save a Sheet of {count, plural, one {# puzzle} other {# puzzles}}',
  savedWithAnswers: 'Saved {count, plural, one {# puzzle} other {# puzzles}} as {name}. Print it from a browser.',
  savedWithoutAnswers: 'Saved {count, plural, one {# puzzle} other {# puzzles}} as {name}, without the answers.',
};
