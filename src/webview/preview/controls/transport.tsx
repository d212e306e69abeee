import type { VNode } from 'preact';
import { t } from '../../../words/language';
import { IconButton } from '../../controls';
import { goTo, setSpeed, skip, speed, SPEEDS, toggleRunning } from '../store/playback';
import { isRunning } from '../store/running';
import { lastStep, scene, step } from '../store/shown';

/** The step's number, and the buttons and speed of playback. */
export function Transport(): VNode {
  const position = scene.value?.positionAt(step.value);
  const hasEarlier = step.value > 0;
  const hasLater = step.value < lastStep.value;
  return (
    <div class="transport">
      <span class="position">
        {position?.text}
        <small class="quiet">{position?.remark}</small>
      </span>
      <div class="group" role="group" aria-label={t('preview.playback')}>
        <IconButton
          icon="debug-reverse-continue"
          label={t('preview.firstStep')}
          shortcut={t('keys.home')}
          isEnabled={hasEarlier}
          onPress={() => goTo(0)}
        />
        <IconButton
          icon="chevron-left"
          label={t('preview.previousStep')}
          shortcut="←"
          isEnabled={hasEarlier}
          onPress={() => skip(-1)}
        />
        <IconButton
          class="tool play"
          icon={isRunning.value ? 'debug-pause' : 'play'}
          label={t(isRunning.value ? 'preview.pause' : 'preview.play')}
          shortcut={t('keys.space')}
          isEnabled={lastStep.value > 0}
          onPress={toggleRunning}
        />
        <IconButton
          icon="chevron-right"
          label={t('preview.nextStep')}
          shortcut="→"
          isEnabled={hasLater}
          onPress={() => skip(1)}
        />
        <IconButton
          icon="debug-continue"
          label={t('preview.lastStep')}
          shortcut={t('keys.end')}
          isEnabled={hasLater}
          onPress={() => goTo(Infinity)}
        />
      </div>
      <Speed />
    </div>
  );
}

function Speed(): VNode {
  return (
    <select
      aria-label={t('preview.speed')}
      title={t('preview.speedTip')}
      value={speed.value}
      onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
    >
      {SPEEDS.map((each) => (
        <option value={each}>{t('preview.times', { speed: each })}</option>
      ))}
    </select>
  );
}
