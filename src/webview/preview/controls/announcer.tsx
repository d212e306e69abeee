import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { asSentence, paragraph } from '../../../words/paragraph';
import { painting, paintSentence } from '../paint/paint-mode';
import { gameSentence } from '../play/play-bar';
import { facts } from '../review/review';
import { reviewSentence } from '../review/review-bar';
import { isRunning } from '../store/running';
import { prepared, step } from '../store/shown';

/** What is on show, for a screen reader. That cannot keep up with playback, so it is told only the step at which it stops. */
export function Announcer(): VNode {
  const told = useRef('');
  if (!isRunning.value) told.current = painting.value ? paintSentence() : stepSentence();
  return (
    <div class="unseen" role="status">
      {told.current}
    </div>
  );
}

function stepSentence(): string {
  if (!prepared.value || !facts.value) return '';
  const { sentence, note } = facts.value;
  return paragraph([asSentence(prepared.value.titleAt(step.value)), sentence, note, gameSentence(), reviewSentence()]);
}
