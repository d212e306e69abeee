// Generating puzzles.
export const making = {
  // Each of these phrases names what is made, and may be a value of the next.
  grids: '{size} {count, plural, one {grid} other {grids}} of {colours, plural, one {# colour} other {# colours}}',
  lakes:
    '{size} {shape, select, natural {natural} random {random} solid {solid} other {channel}} {count, plural, one {lake} other {lakes}}',
  withOptimum: '{grids} with an optimum of {optimum, plural, one {# move} other {# moves}}',
  greedyLoses: '{grids} on which greedy loses',
  meetingOn: '{lakes} whose swans meet on day {day, number}',
  set: 'set of {count, number}: {puzzles}',
  generatingOne: '{kind, select, grid {Generating the grid…} other {Generating the lake…}}',
  generatingSeveral:
    '{kind, select, grid {Generating grids} other {Generating lakes}}: {made, number} of {count, number} done',
};
