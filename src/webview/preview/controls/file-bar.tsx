import type { VNode } from 'preact';
import { t } from '../../../words/language';
import { IconButton } from '../../controls';
import { richText } from '../rich-text';
import { send } from '../store/host';
import { doubt, part } from '../store/told';
import { ProblemText } from './problem-banner';

/** Which puzzle of a collection is on show, and any doubt about how the file was read. Most files need neither. */
export function FileBar(): VNode {
  return (
    <div class="file-bar">
      <Parts />
      {doubt.value && (
        <div class="doubt" role="note">
          <ProblemText {...doubt.value} asks />
        </div>
      )}
    </div>
  );
}

function Parts(): VNode | null {
  if (!part.value) return null;
  const { index, count } = part.value;
  const number = (
    <input
      type="number"
      min={1}
      max={count}
      value={index + 1}
      aria-label={t('preview.puzzleNumber')}
      style={{ width: `${String(count).length + 2}ch` }}
      onChange={({ currentTarget }) => skipPuzzles(Math.round(currentTarget.valueAsNumber) - 1 - index || 0)}
    />
  );
  return (
    <nav aria-label={t('preview.puzzles')}>
      <IconButton
        icon="chevron-left"
        label={t('preview.previousPuzzle')}
        shortcut=","
        isEnabled={index > 0}
        onPress={() => skipPuzzles(-1)}
      />
      {richText('preview.puzzleOf', { number, count })}
      <IconButton
        icon="chevron-right"
        label={t('preview.nextPuzzle')}
        shortcut="."
        isEnabled={index < count - 1}
        onPress={() => skipPuzzles(1)}
      />
    </nav>
  );
}

/** The number changes at once, so that a held key need not wait for the editor. */
export function skipPuzzles(puzzles: number): void {
  if (!part.value) return;
  const { count } = part.value;
  const index = Math.max(0, Math.min(part.value.index + puzzles, count - 1));
  part.value = { index, count };
  send({ type: 'select', index });
}
