// The table of scores.
export const scoring = {
  // Headings.
  puzzle: 'Puzzle',
  answer: 'Answer',
  status: 'Verdict',
  result: 'Result',
  best: 'Best',
  proof: 'Proof',
  excess: 'Excess',
  mistake: 'First mistake',
  // Verdicts.
  valid: 'valid',
  wrong: 'wrong',
  unreadable: 'unreadable',
  missing: 'missing',
  ambiguous: 'ambiguous',
  unpaired: 'unpaired',
  unchecked: 'not checked',
  // Totals.
  totalOf: 'Total of {count, number}',
  allValid: 'all valid',
  someValid: '{valid, number} of {count, number}',
  optimalCount: '{count, number} optimal',
  wrongCount: '{count, number} wrong',
  unreadableCount: '{count, number} unreadable',
  missingCount: '{count, number} missing',
  ambiguousCount: '{count, number} ambiguous',
  unpairedCount: '{count, number} unpaired',
  uncheckedCount: '{count, number} not checked',
  // What is said of a row.
  unmatched: 'It is named after no puzzle.',
  fitsSeveral: 'Its name fits several puzzles.',
  ofAnother: 'It is named after another puzzle. Choose the file itself to score it against this one.',
  rivals: '{count, number} files fit: {names}',
  brokenPuzzle: 'The puzzle has an error.',
  wastedMove: 'Move {move, number} gains nothing',
  // The summary.
  summary: 'Valid: {valid, number} of {count, plural, one {# answer} other {# answers}}.',
  summaryWithMoves:
    'Valid: {valid, number} of {count, plural, one {# answer} other {# answers}}, with {moves, plural, one {# move} other {# moves}} in total.',
  summaryOverOptimum:
    'Valid: {valid, number} of {count, plural, one {# answer} other {# answers}}, with {moves, plural, one {# move} other {# moves}} in total, {excess, number} more than the best.',
  summaryOverBestFound:
    'Valid: {valid, number} of {count, plural, one {# answer} other {# answers}}, with {moves, plural, one {# move} other {# moves}} in total, {excess, number} more than the best found, which is not proven optimal.',
  duel: 'On the {grids, plural, one {one grid} other {# grids}} that both solve, {leader} takes {lead, plural, =0 {as many moves as} one {# move fewer than} other {# moves fewer than}} {other}: shorter on {wins, number}, longer on {losses, number}.',
  // Finding the answers.
  noAnswersByName: 'No file is named after a puzzle, as 12x12.out is after 12x12.csv, or output3.txt after input3.txt.',
  noAnswers: 'No file looks like an answer.',
  skippedPuzzles:
    'Skipped {count, plural, one {# file} other {# files}} that looked like a puzzle and not an answer: {names}',
  skippedSources: 'Skipped {count, plural, one {# file} other {# files}} of source code, documents or logs: {names}',
  skippedUnmatched:
    'Skipped {count, plural, one {# file} other {# files}} neither named after a puzzle nor written like an answer: {names}',
};
