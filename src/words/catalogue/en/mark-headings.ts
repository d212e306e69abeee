// The columns of the table of marks.
export const markHeadings = {
  name: 'Program',
  verdict: 'Verdict',
  passed: 'Passed',
  file: 'Files',
  tiny: 'Tiny',
  random: 'Random',
  edge: 'Edge',
  worst: 'Worst',
  seconds: 'Time',
  memory: 'Memory',
  moves: 'Moves',
  known: 'Best',
  over: 'Excess',
};
