import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../../words/language';
import { classes } from '../../controls';
import { findings } from '../review/review';
import { goTo } from '../store/playback';
import { lastStep, overview, scene, step } from '../store/shown';

const MOST_POINTS = 200;

const curve = computed(() => {
  const { progressAt } = overview.value ?? {};
  if (!progressAt) return undefined;
  const points = stepsUpTo(lastStep.value).map(
    (step, i, { length }) => `${percentage(i / (length - 1))} ${percentage(1 - progressAt(step))}`,
  );
  return `polygon(0 100%, ${points.join()}, 100% 100%)`;
});

/** Progress by step. A real slider lies over it, so it scrubs by pointer, keyboard and screen reader alike. */
export function Chart(): VNode {
  const last = lastStep.value;
  const { progressTitle, milestone } = overview.value ?? {};
  return (
    <div class="chart" style={{ '--curve': curve.value, '--played': percentage(step.value / (last || 1)) }}>
      <div class="plot" aria-hidden="true">
        <div class="area" />
        <Comparison />
        <span class="chart-title">{progressTitle}</span>
        {milestone && last > 0 && <Milestone label={milestone.label} share={milestone.step / last} />}
      </div>
      <input
        type="range"
        min={0}
        max={last}
        value={step.value}
        disabled={last === 0}
        aria-label={t('preview.step')}
        aria-valuetext={scene.value?.titleAt(step.value)}
        onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** Its label keeps inside the chart, and clear of the title. */
function Milestone({ label, share }: { label: string; share: number }): VNode {
  return (
    <span
      class={classes({ milestone: true, 'is-early': share < 0.3, 'is-late': share > 0.7 })}
      style={{ '--milestone': percentage(share) }}
    >
      {label}
    </span>
  );
}

/** The best solution's curve, and a mark under each lost move. */
function Comparison(): VNode | null {
  if (!findings.value) return null;
  const { best, losses, history } = findings.value;
  const width = history.moves.length || 1;
  // An unfinished game may be shorter than the best solution.
  const points = stepsUpTo(Math.min(best.lastStep, width)).map(
    (step) => `${step / width},${1 - best.progressAt(step)}`,
  );
  return (
    <div class="comparison">
      <svg viewBox="0 0 1 1" preserveAspectRatio="none">
        <polyline points={points.join(' ')} />
      </svg>
      {losses.map(({ move, lastMove = move, proven }) => (
        <span
          class="loss"
          data-loss={proven ? 'proven' : 'found'}
          style={{ left: percentage((move - 1) / width), width: percentage((lastMove - move + 1) / width) }}
        />
      ))}
      <span class="best-label">{best.label}</span>
    </div>
  );
}

/** Enough steps to draw a curve through, evenly spread. There are at least two. */
function stepsUpTo(last: number): number[] {
  const intervals = Math.max(1, Math.min(last, MOST_POINTS));
  return Array.from({ length: intervals + 1 }, (_, i) => Math.round((i * last) / intervals));
}

function percentage(share: number): string {
  return `${100 * share}%`;
}
