// The table of a run over many puzzles.
export const table = {
  name: 'Puzzle',
  size: 'Size',
  result: 'Result',
  proof: 'Proof',
  time: 'Time',
  total: 'Total',
  proven: 'proven',
  atLeast: 'at least {least, number}',
  notSolved: 'not solved',
  notSaved: 'not saved',
  puzzles: '{count, plural, one {# puzzle} other {# puzzles}}',
  somePuzzles: '{solved, number} of {count, plural, one {# puzzle} other {# puzzles}}',
  someFiles: '{solved, number} of {count, plural, one {# file} other {# files}}',
  solved: 'Solved {puzzles}.',
  solvedAndProven: 'Solved {puzzles}: {moves, plural, one {# move} other {# moves}} in total, proven optimal.',
  solvedUnproven:
    'Solved {puzzles}: {moves, plural, one {# move} other {# moves}} in total, {grids, plural, one {# grid} other {# grids}} not proven optimal.',
  noPuzzles: 'Nothing in this folder looks like a grid or a lake.',
  skipped: 'Skipped {count, plural, one {# file} other {# files}} that did not look like a grid or a lake: {names}',
};
