// What the editor says of a run over many files.
import type { SkipReason } from '../api/folder-search';
import type { Totals } from '../api/table';
import { counted, grouped, plural } from './numbers';
import { describeSkipped, describeTotals } from './table';

interface FolderOutcome {
  readonly totals: Totals;
  readonly troubles: number;
  readonly unsaved: readonly unknown[];
}

export const SKIP_REASONS: Record<SkipReason, string> = {
  notData: 'Source code, a document or a picture',
  excluded: 'Matches the setting floodthaw.exclude',
  notAPuzzle: 'Marked as Not a Puzzle',
  unlikely: 'Does not look like a grid or a lake',
};

/** "Puzzle 3 of 50" */
export function describePart({ index, count }: { readonly index: number; readonly count: number }): string {
  return `Puzzle ${grouped(index + 1)} of ${grouped(count)}`;
}

/** "Solving a.csv (3 of 20 done)" */
export function describeSolving(name: string, done: number, files: number): string {
  return `Solving ${name}${files > 1 ? ` (${describeDone(done, files)})` : ''}`;
}

export function describeCut(shown: number, rows: number): string {
  return `The first ${grouped(shown)} of ${counted(rows, 'row')} are shown. The total counts them all.`;
}

export function describeDone(done: number, files: number): string {
  return `${grouped(done)} of ${grouped(files)} done`;
}

/** "Solved 21 of 23 files: 390 moves in total, proven optimal. 2 files need attention." */
export function describeFolderRun({ totals, troubles, unsaved }: FolderOutcome): string {
  const attention = ` ${counted(troubles, totals.hasCollection ? 'puzzle' : 'file')} ${plural(troubles, 'needs', 'need')} attention.`;
  // The totals count what is saved, and "Solved 0" would deny the solutions that were found.
  const solved = totals.solved === 0 && unsaved.length > 0 ? 'No solution is saved yet.' : describeTotals(totals);
  return solved + (troubles > 0 ? attention : '');
}

export function describeUnreadable(folder: string, cause: string): string {
  return `Cannot read ${folder}: ${cause}.`;
}

/** `unreadable` has a sentence for each folder that could not be read, and `skipped` a name for each file. */
export function describeLeftOut(unreadable: readonly string[], skipped: readonly string[]): string {
  return [...unreadable, ...(skipped.length > 0 ? [describeSkipped(skipped)] : [])].join(' ');
}
