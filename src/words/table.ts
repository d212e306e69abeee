// The table of a run over many puzzles, as the editor and the command both word it.
import type { PuzzleResult, Totals } from '../api/table';
import { costOf, gapOf } from '../core/puzzles/solution';
import { t } from './language';
import { inSeconds } from './numbers';
import { describeCost, describePuzzle } from './solutions';

export type Column = 'name' | 'size' | 'result' | 'proof' | 'time';
export type Cells = Readonly<Record<Column, string>>;

export function headings(): Cells {
  return {
    name: t('table.name'),
    size: t('table.size'),
    result: t('table.result'),
    proof: t('table.proof'),
    time: t('table.time'),
  };
}

/** "boards.txt #12" for a puzzle of a collection. */
export function puzzleName(file: string, index: number | undefined): string {
  return index === undefined ? file : `${file} #${index}`;
}

export function cellsOf(name: string, { description, solution, seconds }: PuzzleResult): Cells {
  return {
    name,
    size: description ? describePuzzle(description) : '',
    result: solution ? describeCost(solution) : '',
    proof: solution ? describeBound(costOf(solution), gapOf(solution)) : '',
    time: seconds === undefined ? '' : inSeconds(seconds),
  };
}

/** The last row. */
export function totalCells(totals: Totals): Cells {
  const { solved, moves, gap, seconds } = totals;
  return {
    ...cellsOf(t('table.total'), { seconds }),
    size: describeSolved(totals),
    result: moves === undefined ? '' : t('common.moves', { count: moves }),
    proof: solved > 0 ? describeBound(moves ?? 0, gap) : '',
  };
}

/** "Solved 23 puzzles: 433 moves in total, 2 grids not proven optimal." */
export function describeTotals(totals: Totals): string {
  const { solved, proven, moves } = totals;
  const puzzles = describeSolved(totals);
  if (moves === undefined) return t('table.solved', { puzzles });
  const grids = solved - proven;
  return t(grids === 0 ? 'table.solvedAndProven' : 'table.solvedUnproven', { puzzles, moves, grids });
}

/** Names the first few, since a puzzle that was passed over is missing from the total. */
export function describeSkipped(names: readonly string[]): string {
  return t('table.skipped', { count: names.length, names: firstFew(names) });
}

/** "a, b, c, …" */
export function firstFew(names: readonly string[]): string {
  return (names.length > 3 ? [...names.slice(0, 3), '…'] : names).join(', ');
}

/** It says so when puzzles are missing from the total, since fewer moves would pass for a better score. */
function describeSolved({ files, solved, hasCollection }: Totals): string {
  if (solved === files) return t('table.puzzles', { count: files });
  return t(hasCollection ? 'table.somePuzzles' : 'table.someFiles', { solved, count: files });
}

/** "proven", "at least 87". `gap` is the most moves that could still be saved. */
export function describeBound(moves: number, gap: number): string {
  return gap === 0 ? t('table.proven') : t('table.atLeast', { least: moves - gap });
}
