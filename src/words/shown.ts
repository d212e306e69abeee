// What is said of the moves or days that a puzzle's views are playing.
import type { Message } from '../core/message';
import type { Solution } from '../core/puzzles/solution';
import { t } from './language';
import { say } from './say';
import { describeSolution } from './solutions';

type Shown =
  | { readonly is: 'best'; readonly solution: Solution; readonly isSaved: boolean }
  | { readonly is: 'stale' }
  | { readonly is: 'answer'; readonly name: string; readonly verdict: Message };

/** "4 moves, proven optimal", "Valid: 5 moves · mine.txt" */
export function describeShown(shown: Shown): string {
  if (shown.is === 'stale') return t('solving.stale');
  return shown.is === 'best' ? describeSolution(shown.solution) : `${say(shown.verdict)} · ${shown.name}`;
}

/** For a place that has no tag to say that it is not saved. */
export function describeShownInFull(shown: Shown): string {
  return explainUnsaved(shown) ? t('solving.shownUnsaved', { shown: describeShown(shown) }) : describeShown(shown);
}

/** Nothing unless it is a best solution that the solution file does not hold. */
export function explainUnsaved(shown: Shown): string | undefined {
  return shown.is === 'best' && !shown.isSaved ? t('solving.whyUnsaved') : undefined;
}

/** "Move 3 of 21", "Day 0 · last thaw on day 3" */
export function describeStep(kind: Solution['kind'], step: number, lastStep: number): string {
  if (kind === 'grid') return t('solving.moveOf', { step, lastStep });
  // A lake's days run on past the meeting, so "of 3" would pass for the answer.
  return t('solving.dayOf', { step, lastThaw: t('solving.lastThaw', { day: lastStep }) });
}
