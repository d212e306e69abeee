// What is said of saving a solution, and of the file that it would replace.
import type { ExistingFile, Objection, OtherUse, SavePlan } from '../api/save';
import type { Message } from '../core/message';
import type { Description } from '../core/puzzles/puzzle';
import { costOf, textOf, type Solution } from '../core/puzzles/solution';
import { t } from './language';
import { writeFailure } from './problems';
import { say } from './say';
import { describeCost, describeSolution } from './solutions';

type Saving = SavePlan | { readonly is: 'written' | 'changed' | 'gone' | 'unplaced' };

interface Found {
  readonly solution: Solution;
  readonly author: 'solver' | 'player';
  readonly puzzle?: { readonly description: Description };
  /** All that a collection has to save. */
  readonly others?: { readonly size: number };
}

/** "a.solution.csv has unsaved edits." */
export function describeObjection(name: string, objection: Objection, existing: ExistingFile): string {
  return t(`saving.${objection}`, { name, content: describeContent(existing) });
}

/** "a solution of 169 moves from the start cell top-left" */
export function describeContent({ standing, otherUse }: ExistingFile): string {
  if (otherUse) return describeOtherUse(otherUse);
  if (standing?.is === 'valid') return t('saving.solution', { cost: describeCost(standing.solution) });
  if (standing?.is !== 'wrong') return t('saving.somethingElse');
  return standing.moves ? t('saving.wrongMoves', { count: standing.moves.length }) : t('saving.wrongAnswer');
}

function describeOtherUse(use: OtherUse): string {
  if ('namesake' in use)
    return t('saving.solutionOfNamesake', { name: use.namesake, cost: describeCost(use.solution) });
  const { start } = use;
  if ('rows' in use) return t('saving.solutionsFromStart', { count: use.rows, start });
  if (!use.solution) return t('saving.solutionFromStart', { start });
  return t('saving.costFromStart', { cost: describeCost(use.solution), start });
}

/** "grid.csv: 4 moves, proven optimal." `name` is the puzzle's. */
export function describeFound(found: Found, saving: Saving, name: string): string {
  return t('solving.found', { name, isChanged: saving.is === 'changed', result: describeResult(found) });
}

/** "4 moves, proven optimal", or "3 solutions found" in a collection. */
export function describeResult({ solution, author, others, puzzle }: Found): string {
  if (others && others.size > 1) return t('solving.solutionsFound', { count: others.size });
  return author === 'player'
    ? t('solving.yourGame', { cost: describeCost(solution) })
    : describeSolution(solution, puzzle?.description);
}

/** What came of saving. `name` is the solution file's, where there is one. */
export function describeSaving({ solution, author, others }: Found, saving: Saving, name = ''): string {
  const count = others?.size || 1;
  switch (saving.is) {
    case 'kept': {
      const isShorter = count === 1 && costOf(saving.solution) < costOf(solution);
      const kept = t(isShorter ? 'saving.keptShorter' : 'saving.keptAsGood', {
        name,
        cost: describeCost(saving.solution),
      });
      if (author === 'solver') return kept;
      return textOf(saving.solution) === textOf(solution)
        ? t('saving.alreadyHeld', { name })
        : `${kept} ${t('saving.movesNotSaved')}`;
    }
    case 'contested':
      return t('saving.contested', { objection: describeObjection(name, saving.objection, saving.existing) });
    case 'failed':
      return writeFailure(name, saving.reason);
    default:
      return t(`saving.${saving.is}`, { name, count });
  }
}

/** Why a solution file did not follow its puzzle. Without a `reason`, its new name was taken. */
export function describeLeftBehind(name: string, newName: string, reason: Message | undefined): string {
  return t('saving.leftBehind', { name, reason: reason ? say(reason) : t('saving.nameTaken', { name: newName }) });
}
