import { moveLimitOf, type Description } from '../core/puzzles/puzzle';
import { costOf, gapOf, type Solution } from '../core/puzzles/solution';
import { t } from './language';
import { inSeconds } from './numbers';
import { describePlace } from './place';

/** "14×14, 6 colours", "40×80 lake" */
export function describePuzzle(puzzle: Description): string {
  const size = `${puzzle.rows}×${puzzle.columns}`;
  if (puzzle.kind === 'lake') return t('common.lake', { size });
  const grid = t('common.grid', { size, colours: puzzle.colours });
  return puzzle.start ? t('common.gridFrom', { grid, place: describePlace(puzzle.start) }) : grid;
}

/** "4 moves", "2 days" */
export function describeCost(solution: Solution): string {
  return t(solution.kind === 'grid' ? 'common.moves' : 'common.days', { count: costOf(solution) });
}

/** "4 moves, proven optimal", "141 moves, best found (at least 92)", "2 days". With the `puzzle`, any limit on moves too. */
export function describeSolution(solution: Solution, puzzle?: Description): string {
  const limit = moveLimitOf(puzzle);
  if (limit === undefined) return describeProof(solution);
  const key = costOf(solution) <= limit ? 'common.withinLimit' : 'common.overLimit';
  return t(key, { solution: describeProof(solution), limit });
}

function describeProof(solution: Solution): string {
  const cost = describeCost(solution);
  if (solution.kind === 'lake') return cost;
  if (gapOf(solution) === 0) return t('common.optimal', { cost });
  const key = solution.limitedBy === 'memory' ? 'common.bestFoundInMemory' : 'common.bestFound';
  return t(key, { cost, least: solution.lowerBound });
}

/** "14×14, 6 colours, 21 moves, proven optimal, searched for 0.25 s." */
export function describeSearch(search: { description: Description; solution: Solution; seconds: number }): string {
  const { description, solution, seconds } = search;
  return t('common.searched', {
    puzzle: describePuzzle(description),
    solution: describeSolution(solution, description),
    time: inSeconds(seconds),
  });
}
