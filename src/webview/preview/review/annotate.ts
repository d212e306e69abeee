// Adds a lost move and the colours' costs to the list of a step.
import type { Loss } from '../../../core/flood/review/losses';
import { t } from '../../../words/language';
import { allOf } from '../../../words/numbers';
import { paragraph } from '../../../words/paragraph';
import type { Entry, Facts } from '../scene';
import type { CostsState } from './colour-costs';

/** `loss` is of the move that comes next. */
export function annotate(facts: Facts, loss: Loss | undefined, costs: CostsState | undefined): Facts {
  if (!loss && !costs) return facts;
  const entries = facts.entries.map((entry): Entry => {
    const tags = new Set(entry.tags);
    if (loss && entry.move === loss.played) tags.add(t('flood.tagPlayed'));
    if (loss && entry.move === loss.better) tags.add(t(loss.proven ? 'reviewing.better' : 'reviewing.maybeBetter'));
    return { ...entry, tags: [...tags], value: costs && valueOf(entry, costs) };
  });
  if (!costs) return { ...facts, entries };
  const footnote = paragraph([facts.footnote, explain(costs)]);
  const sentence = costs.isSearching ? facts.sentence : paragraph([facts.sentence, speak(costs, entries)]);
  return { ...facts, entries, footnote, sentence, heading: t('reviewing.costsHeading') };
}

function valueOf({ move }: Entry, { byColour, isSearching }: CostsState): string {
  const cost = byColour.get(move);
  if (cost?.isProven) return `+${cost.moves}`;
  return isSearching ? '…' : cost ? `+${cost.moves}?` : '?';
}

function explain({ best, byColour, isSearching, failure }: CostsState): string {
  if (failure) return failure;
  if (isSearching) return t('reviewing.searchingCosts');
  if (!best) return t('reviewing.costsStopped');
  const finish = best.isProven
    ? t('reviewing.bestFinish', { moves: best.length })
    : t('reviewing.bestFinishFound', { moves: best.length });
  const isInDoubt = [...byColour.values()].some(({ isProven }) => !isProven);
  return paragraph([finish, t('reviewing.costMeaning'), isInDoubt ? t('reviewing.costInDoubt') : undefined]);
}

function speak({ byColour, failure }: CostsState, entries: readonly Entry[]): string | undefined {
  const free = entries.flatMap(({ move, chip }) => {
    const cost = byColour.get(move);
    if (cost?.moves !== 0) return [];
    return cost.isProven ? chip.text : t('reviewing.unprovenColour', { colour: chip.text });
  });
  return free.length > 0 ? t('reviewing.freeColours', { colours: allOf(free) }) : failure;
}
