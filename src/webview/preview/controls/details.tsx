import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { css, UNCHANGED } from '../../../core/puzzles/palette';
import { t } from '../../../words/language';
import { grouped } from '../../../words/numbers';
import { withShortcut } from '../../controls';
import { useFocusHeir } from '../../hooks';
import { barStyle } from '../chip';
import type { Ramp } from '../legend';
import { playMove } from '../play/play-mode';
import { facts } from '../review/review';
import { richText } from '../rich-text';
import type { Entry, Facts } from '../scene';
import { pause } from '../store/running';
import { layers, prepared, step, toggleLayer } from '../store/shown';
import { ChipView } from './chip-view';

const RAMP_STOPS = Array.from({ length: 17 }, (_, i) => i / 16);

const ramp = computed(() => prepared.value?.legend(layers.value).ramp);

/** The legend, figures and lists for the step on show. A press stops playback, which would change what is being clicked. */
export function Details(): VNode {
  return (
    <section class="details" aria-label={t('preview.details')} tabIndex={0} onPointerDown={pause}>
      {ramp.value && <RampLegend {...ramp.value} />}
      {facts.value && <FactList {...facts.value} />}
      {prepared.value?.panelAt?.(step.value, layers.value, toggleLayer)}
    </section>
  );
}

function FactList({ note, figures, heading, entries, footnote }: Facts): VNode {
  return (
    <div class="facts">
      {note && <p class="explanation">{note}</p>}
      <dl class="figures">
        {figures.map(({ label, value }) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {heading && (
        <>
          <h2>{heading}</h2>
          <ul class="entries" aria-label={heading}>
            {entries.map((entry) => (
              <Option entry={entry} />
            ))}
          </ul>
        </>
      )}
      {footnote && <p class="quiet">{footnote}</p>}
    </div>
  );
}

function Option({ entry: { chip, text, value, tags = [], share, move, key } }: { entry: Entry }): VNode {
  const item = useRef<HTMLLIElement>(null);
  useFocusHeir(item, (node) => node.closest('.details'));
  // A move reorders the list, so the second half of a double click would play another colour.
  const onClick = ({ detail }: MouseEvent): void => void (detail <= 1 && playMove(move));
  return (
    <li ref={item}>
      <button
        type="button"
        class="entry"
        style={barStyle(chip.colour, share)}
        title={withShortcut(t('preview.playColour', { colour: chip.text }), key?.toString())}
        onClick={onClick}
      >
        {/* Only a screen reader is told the words. */}
        {richText('preview.playColour', { colour: <ChipView {...chip} /> }).map((part) =>
          typeof part === 'string' ? <span class="unseen">{part}</span> : part,
        )}
        <span class="text">{text}</span>
        {tags.map((tag) => (
          <span class="tag">{tag}</span>
        ))}
        {value && <span class="value">{value}</span>}
      </button>
    </li>
  );
}

function RampLegend({ title, last, colourAt, unchanged }: Ramp): VNode {
  const backgroundImage = `linear-gradient(to right, ${RAMP_STOPS.map((share) => css(colourAt(share))).join()})`;
  return (
    <div class="legend" role="img" aria-label={t('preview.ramp', { title, last })}>
      <span class="quiet">{title}</span>
      {grouped(0)}
      <span class="ramp" style={{ backgroundImage }} />
      {grouped(last)}
      {unchanged && <ChipView colour={UNCHANGED} text="" />}
      {unchanged}
    </div>
  );
}
