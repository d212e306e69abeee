// Explains the moves on show, a player's or an answer's: which of them were lost, and what each colour would cost.
import { action, computed, effect, signal, untracked } from '@preact/signals';
import { t } from '../../../words/language';
import type { MenuItem } from '../controls/menu-item';
import type { ReviewReply } from '../messages';
import { painting } from '../paint/paint-mode';
import { canPlay, game } from '../play/play-mode';
import { save, saved, send } from '../store/host';
import { goTo } from '../store/playback';
import { isRunning } from '../store/running';
import { plainFacts, scene, step } from '../store/shown';
import { best, model, solution } from '../store/told';
import { annotate } from './annotate';
import { ColourCosts, type Position } from './colour-costs';
import { continuationsOf, Findings } from './findings';

type Direction = 1 | -1;

const savedReview = saved('review');
/** It is not saved, since showing a page must not start a search. */
const showsCosts = signal(false);
const costs = new ColourCosts(send);
/** Whether the game on this grid is being reviewed. */
const isAwaited = signal(false);
const lastFailure = signal<string>();
/** A jump that waits for the review. */
const jumpDue = signal<{ readonly direction: Direction; readonly step: number; readonly findings?: Findings }>();

const history = computed(() => scene.value?.history);
const ofAnswer = computed(() => (game.value ? undefined : solution.value?.review));
const ofGame = computed(() =>
  game.value && savedReview.value?.grid === model.value?.signature ? savedReview.value : undefined,
);
const report = computed(() => (ofGame.value ?? ofAnswer.value)?.report);

export const findings = computed(() => {
  const found = history.value && report.value && new Findings(history.value, report.value, ofGame.value?.moves);
  // A changed game that has none of the lost moves has nothing to learn from the review.
  return found?.hasLeft && found.losses.length === 0 ? undefined : found;
});

export const isReviewing = computed(() => (game.value ? isAwaited.value : ofAnswer.value?.isSearching === true));

export const failure = computed(() => game.value && lastFailure.value);

/** The move that comes next, if it was lost. */
const nextLoss = computed(() => findings.value?.lossAt(step.value + 1));

/** The step's facts, with what the review and the costs add to them. */
export const facts = computed(() => plainFacts.value && annotate(plainFacts.value, nextLoss.value, costs.state));

/** Whether the moves on show, as they are now, have lost moves to go to. */
const hasLosses = computed(() => findings.value?.hasLeft === false && findings.value.losses.length > 0);

/** Whether a search could tell more of the moves on show. */
const isWorthSearching = computed(() =>
  game.value
    ? game.value.moveList.moves.length > 0 && findings.value?.isOpen !== false
    : ofAnswer.value?.isWorthSearching === true,
);

/** Where the costs are wanted. */
const restingPlace = computed((): Position | undefined => {
  const isAtRest = showsCosts.value && !isRunning.value && !painting.value;
  if (!isAtRest || !history.value || !plainFacts.value) return undefined;
  return {
    history: history.value,
    step: step.value,
    colours: plainFacts.value.entries.map(({ move }) => move),
    finish: nextLoss.value?.finish,
    continuations: [...(best.value ? [best.value] : []), ...(game.value?.continuations ?? [])],
  };
});

effect(() => {
  const position = restingPlace.value;
  untracked(() => costs.follow(position));
});

effect(() => {
  const due = jumpDue.value;
  if (!due || isReviewing.value || findings.value === due.findings) return;
  jumpDue.value = undefined;
  const loss = findings.value?.losses.at(due.direction > 0 ? 0 : -1);
  // Whoever has stepped on in the meantime is left where they are.
  if (loss && due.step === step.value) goTo(loss.move - 1);
});

export function reviewItems(): MenuItem[] {
  const items: MenuItem[] = [];
  if (canPlay.value) {
    items.push({
      label: t('reviewing.costs'),
      description: t('reviewing.costsTip'),
      key: 'C',
      isChecked: showsCosts.value,
      run: toggleCosts,
    });
  }
  if (hasLosses.value || isWorthSearching.value) {
    items.push({ label: t(hasLosses.value ? 'reviewing.next' : 'reviewing.find'), key: 'J', run: () => jumpToLoss(1) });
  }
  return items;
}

/** What a key does, if it does anything now. */
export function reviewActionFor(key: string, isShifted: boolean): (() => void) | undefined {
  if (!canPlay.value) return undefined;
  if (key === 'c') return toggleCosts;
  return key === 'j' ? () => jumpToLoss(isShifted ? -1 : 1) : undefined;
}

/** Goes to the next or previous lost move. If these moves have no review, it asks for one, and jumps when that has come. */
export const jumpToLoss = action((direction: Direction) => {
  if (hasLosses.value) return stepToLoss(direction);
  if (!isWorthSearching.value) return;
  jumpDue.value = { direction, step: step.value, findings: findings.value };
  if (!isReviewing.value) toggleSearch();
});

export function stepToLoss(direction: Direction): void {
  const next = findings.value?.stepToLoss(step.value, direction);
  if (next !== undefined) goTo(next);
}

/** Starts a search, or stops the one that is running. */
export function toggleSearch(): void {
  lastFailure.value = undefined;
  if (isReviewing.value) return send({ type: 'stopReview', of: game.value ? 'game' : 'answer' });
  if (!game.value) return send({ type: 'review' });
  isAwaited.value = true;
  const earlier = findings.value?.hasLeft === false ? findings.value.report : undefined;
  send({ type: 'review', moves: game.value.moveList.moves, earlier });
}

export function closeReview(): void {
  lastFailure.value = undefined;
  save({ review: undefined });
}

export function receiveReply(reply: ReviewReply): void {
  if (reply.type === 'costs') return costs.receive(reply);
  if (!isAwaited.value || !model.value) return;
  const { moves, report } = reply;
  isAwaited.value = false;
  lastFailure.value = reply.failure;
  if (!report) return;
  save({ review: { grid: model.value.signature, moves, report } });
  for (const continuation of continuationsOf(moves, report)) game.value?.addContinuation(continuation);
}

/** The editor has dropped its searches of the last puzzle. */
export function followPuzzle(): void {
  isAwaited.value = false;
  lastFailure.value = jumpDue.value = undefined;
  costs.forget();
}

function toggleCosts(): void {
  costs.forget();
  showsCosts.value = !showsCosts.value;
}
