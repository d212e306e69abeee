import { computed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { widthInColumns } from '../../../core/text-width';
import { t } from '../../../words/language';
import { sideBySide } from '../../../words/paragraph';
import { Button, classes, IconButton } from '../../controls';
import { useSize } from '../../hooks';
import { type Chip, chipStyle } from '../chip';
import { findings } from '../review/review';
import { goTo } from '../store/playback';
import { lastStep, overview, step } from '../store/shown';

/** In CSS pixels. */
const CHIP = { narrowest: 22, digit: 8, padding: 6, gap: 3 };
const PAGERS_WIDTH = 60;

const chipWidth = computed(() => {
  const { chipAt } = overview.value ?? {};
  let digits = 0;
  for (let move = lastStep.value; chipAt && move > 0; move--) {
    digits = Math.max(digits, widthInColumns(chipAt(move).text));
  }
  return Math.max(CHIP.narrowest, digits * CHIP.digit + CHIP.padding);
});

/** The moves as chips to click, in a puzzle that has moves. */
export function MoveStrip(): VNode | null {
  const { chipAt, noMoves } = overview.value ?? {};
  return chipAt ? <Strip chipAt={chipAt} noMoves={noMoves} /> : null;
}

/** Only the chips that fit exist, so the cost does not grow with the solution. */
function Strip({ chipAt, noMoves }: { chipAt: (move: number) => Chip; noMoves?: string }): VNode {
  const root = useRef<HTMLDivElement>(null);
  const { width } = useSize(root);
  const last = lastStep.value;
  const fitting = (room: number): number => Math.max(1, Math.floor(room / (chipWidth.value + CHIP.gap)));
  const room = width || innerWidth;
  const isPaged = last > fitting(room);
  const count = isPaged ? fitting(room - PAGERS_WIDTH) : last;
  const { first, turn } = usePage(count, last);
  return (
    <div class="strip" role="group" aria-label={t('preview.moves')} ref={root}>
      {isPaged && (
        <IconButton icon="ellipsis" label={t('preview.earlierMoves')} isEnabled={first > 1} onPress={() => turn(-1)} />
      )}
      <div class="chips" style={{ '--chip-width': `${chipWidth.value}px`, gap: `${CHIP.gap}px` }}>
        {Array.from({ length: count }, (_, place) => (
          <MoveChip move={first + place} chip={chipAt(first + place)} />
        ))}
      </div>
      {last === 0 && <p class="quiet">{noMoves}</p>}
      {isPaged && (
        <IconButton
          icon="ellipsis"
          label={t('preview.laterMoves')}
          isEnabled={first + count <= last}
          onPress={() => turn(1)}
        />
      )}
    </div>
  );
}

/** The first move on show. The strip turns by itself only when the step leaves it, so chips stay put under the pointer. */
function usePage(count: number, last: number): { first: number; turn(pages: number): void } {
  const turned = useSignal(0);
  const before = useRef({ first: 1, step: -1, turned: 0 });
  const { first: old, step: oldStep, turned: oldTurned } = before.current;
  const hasLeft = step.value !== oldStep && (step.value < old || step.value >= old + count);
  const wanted = hasLeft ? step.value - Math.floor(count / 4) : old + (turned.value - oldTurned) * count;
  const first = Math.max(1, Math.min(wanted, last - count + 1));
  before.current = { first, step: step.value, turned: turned.value };
  return { first, turn: (pages) => void (turned.value += pages) };
}

/** It is no tab stop, since the arrow keys already walk the moves. */
function MoveChip({ move, chip }: { move: number; chip: Chip }): VNode {
  const loss = findings.value?.lossAt(move);
  const label = sideBySide([t('preview.move', { move, colour: chip.text }), findings.value?.captionAt(move)]);
  return (
    <Button
      class={classes({ chip: true, 'is-played': move <= step.value })}
      style={chipStyle(chip.colour)}
      tabIndex={-1}
      title={label}
      aria-label={label}
      aria-current={move === step.value ? 'step' : undefined}
      data-loss={loss && (loss.proven ? 'proven' : 'found')}
      onPress={() => goTo(move)}
    >
      {chip.text}
    </Button>
  );
}
