import type { VNode } from 'preact';
import { t } from '../../../words/language';
import { Button, Icon, IconButton, withShortcut } from '../../controls';
import { chipStyle } from '../chip';
import { hasUnsavedEdits } from '../store/told';
import type { Brushes } from './brushes';
import { askEditor, chooseInk, ink, type Painting, painting, refusal } from './paint-mode';

/** The brushes, undo and save. */
export function PaintBar({ painting: { brushes, draft, pen } }: { painting: Painting }): VNode {
  const usualTip = t(draft.picture.kind === 'grid' ? 'paintMode.gridTip' : 'paintMode.lakeTip');
  const canSave = hasUnsavedEdits.value;
  return (
    <section class="paint-bar" aria-label={t('paintMode.bar')}>
      <BrushButtons brushes={brushes} />
      <div class="group edits">
        <IconButton icon="discard" label={t('buttons.undo')} shortcut="U" onPress={() => askEditor('undo')} />
        <IconButton icon="redo" label={t('playing.redo')} shortcut="R" onPress={() => askEditor('redo')} />
        <Button
          class="toggle"
          title={t(canSave ? 'paintMode.saveTip' : 'paintMode.savedTip')}
          isEnabled={canSave}
          onPress={() => askEditor('save')}
        >
          <Icon name="save" />
          {t('buttons.save')}
        </Button>
      </div>
      <p class="quiet" data-usual={usualTip}>
        <span>{pen.isCarryingSwan && !pen.isDown ? t('paintMode.swanTip') : usualTip}</span>
      </p>
    </section>
  );
}

function BrushButtons({ brushes }: { brushes: Brushes }): VNode {
  const { all, next } = brushes;
  return (
    <div class="group brushes" role="group" aria-label={t('paintMode.brushes')}>
      {all.map((brush) => (
        <Button
          key={brush.ink}
          class="chip"
          style={chipStyle(brushes.colourOf(brush.ink))}
          title={withShortcut(brush.name, brush.key.toUpperCase())}
          aria-label={brush.name}
          aria-pressed={brush.ink === ink.value}
          onPress={() => chooseInk(brush.ink)}
        >
          {next === undefined ? brush.name : brush.key}
        </Button>
      ))}
      {next !== undefined && <IconButton icon="add" label={t('paintMode.addColour')} onPress={() => chooseInk(next)} />}
    </div>
  );
}

/** It floats over the foot of the board. */
export function Refusal(): VNode | null {
  if (!painting.value || refusal.value === undefined) return null;
  return (
    <p class="toast refusal" role="alert">
      <Icon name="warning" />
      {refusal.value}
    </p>
  );
}
