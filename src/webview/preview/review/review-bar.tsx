import type { VNode } from 'preact';
import { t } from '../../../words/language';
import { classes, Icon, IconButton } from '../../controls';
import { game } from '../play/play-mode';
import { step } from '../store/shown';
import { closeReview, failure, findings, isReviewing, stepToLoss, toggleSearch } from './review';

/** How many moves were lost, what is to be said of the one at hand, and the way to the others. */
export function ReviewBar(): VNode | null {
  const summary = summaryOfReview();
  if (!summary) return null;
  const { losses = [], isOpen = true } = findings.value ?? {};
  const isSearching = isReviewing.value;
  const hasLosses = losses.length > 0;
  const atHand = noteAtHand();
  const note = atHand ?? (hasLosses ? t('reviewing.keys') : undefined);
  // The words for what is not proven are longer.
  const isWordy = losses.some(({ proven }) => !proven);
  return (
    <section class={classes({ 'review-bar': true, 'is-wordy': isWordy })} aria-label={t('reviewing.bar')}>
      <p class="loss-count">
        <Icon name={isSearching ? 'loading' : hasLosses || failure.value ? 'warning' : 'pass'} />
        <strong title={summary}>{summary}</strong>
      </p>
      <div class="group">
        {(isSearching || isOpen) && (
          <IconButton
            icon={isSearching ? 'debug-stop' : 'refresh'}
            label={t(isSearching ? 'reviewing.stop' : 'reviewing.again')}
            onPress={toggleSearch}
          />
        )}
        {hasLosses && (
          <>
            <IconButton
              icon="arrow-left"
              label={t('reviewing.previous')}
              shortcut={t('keys.shiftJ')}
              onPress={() => stepToLoss(-1)}
            />
            <IconButton icon="arrow-right" label={t('reviewing.next')} shortcut="J" onPress={() => stepToLoss(1)} />
          </>
        )}
        {/* An answer's review lasts as long as its check. */}
        {game.value && !isSearching && <IconButton icon="close" label={t('reviewing.close')} onPress={closeReview} />}
      </div>
      <p class={classes({ 'loss-note': true, quiet: !atHand })} title={note}>
        {note}
      </p>
    </section>
  );
}

/** What the bar says, for a screen reader. */
export function reviewSentence(): string | undefined {
  return noteAtHand() ?? summaryOfReview();
}

function summaryOfReview(): string | undefined {
  if (isReviewing.value) return t('reviewing.searching');
  return findings.value?.summary ?? (failure.value && t('reviewing.failed'));
}

function noteAtHand(): string | undefined {
  return failure.value ?? findings.value?.noteAt(step.value);
}
