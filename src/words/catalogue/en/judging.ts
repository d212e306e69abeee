// Judging one program: its progress, its totals, and what the editor says of it.
export const judging = {
  group: '{group, select, tiny {Tiny cases} random {Random cases} edge {Edge cases} worst {Worst cases} other {Files}}',
  yourCases: 'Your cases',
  building: 'Compiling with {command}…',
  shrinking: 'Looking for a smaller failing input: {size}…',
  explaining: 'Looking for the cause…',
  progress: '{number, number} of {count, number} · {name}',

  caseResult: '{name}: {reason} ({usage})',
  // `reason` is a verdict already, but a check's. A language may put the judge's own before it.
  accepted: '{reason}',
  groupResult: '{group}: {counts}',
  groupResultWithUsage: '{group}: {counts} (at most {usage})',
  timeUsed: '{time} of {limit, number} s',
  clockTimeUsed: '{time} of {limit, number} s by the clock',
  memoryUsed: '{megabytes, number} of {limit, number} MB',
  nothingMeasured:
    'CPU time and memory cannot be measured on this computer. Times are by the clock, and memory has no limit.',
  peakNotMeasured: 'Without /usr/bin/time, a short peak of memory may be missed. Install the package “time”.',

  validCount: '{valid, number} valid, {accepted, number} as short as ours',
  notRunCount: '{count, number} not run',
  notJudgedCount: '{count, plural, one {# case} other {# cases}} could not be judged',
  passed: 'Passed: {counts}.',
  failed: 'Failed: {counts}.',
  stopped: 'Stopped: {counts}.',
  incomplete: 'Incomplete: {counts}.',
  rightButSlow: 'Right answers, but {time} against a limit of {limit, number} s on this computer: {counts}.',
  outOfTime: 'No wrong answer, but out of time: {counts}.',
  total: 'In total {moves, plural, one {# move} other {# moves}}, against our {best, number}.',
  totalOnSome:
    'In total {moves, plural, one {# move} other {# moves}} on {valid, number} of {all, plural, one {# grid} other {# grids}}, against our {best, number}.',
  oursProven: 'Ours is proven optimal.',
  oursUnproven:
    'Ours is unproven on {count, plural, one {# grid} other {# grids}}, and the optimum is at least {least, number}.',

  runProfile: 'Judge',
  stoppedBeforeVerdict: 'Judging was stopped before this case had a verdict.',
  needsTrust: 'Judging runs the program, so it needs a workspace that you trust.',
  needsComputer:
    'Judging runs your program, and a browser cannot start one. Use VS Code on a computer or in a codespace. Here, Check Solution can check what it printed.',
  openSourceFirst: 'Open the source file of a program first.',
  saveSourceFirst: 'Save the program as a file on a disk first.',
  neverJudged: '{name} has not been judged yet. Judge it first, or open another program.',
};
