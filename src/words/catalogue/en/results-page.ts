// What the table of results says itself: its progress, and each row's state. The editor words its cells.
export const resultsPage = {
  progress: 'Progress of the run',
  waiting: 'Waiting',
  solving: 'Solving',
  proven: 'Solved and proven',
  unproven: 'Solved, but not proven optimal',
  stopped: 'Not solved',
  optimal: 'Valid and proven optimal',
  valid: 'Valid',
  judging: 'Being judged',
  passed: 'Passed',
  missing: 'Missing',
  warning: 'Warning',
  error: 'Error',
};
