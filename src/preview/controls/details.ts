import { grouped } from '../../formats/wording';
import { css, heatColour, UNCHANGED } from '../../puzzles/palette';
import { element, paintChip } from '../dom';
import { type Chip, type Entry, type Facts, HEAT, type Layers, type Scene } from '../scene';

const HEAT_STOPS = Array.from({ length: 17 }, (_, i) => css(heatColour(i / 16)));

/** The figures and the legend for the step on show. */
export class Details {
  readonly root = element('section', { class: 'details', 'aria-label': 'This step', tabindex: '0' });

  show(scene: Scene, { figures, heading, entries, footnote }: Facts, layers: Layers): void {
    this.root.replaceChildren(
      ...(layers.has(HEAT.id) ? [heatLegend(scene)] : []),
      element(
        'dl',
        { class: 'figures' },
        ...figures.map(({ label, value }) => element('div', {}, element('dt', {}, label), element('dd', {}, value))),
      ),
      element('h2', {}, heading),
      element('ul', { class: 'entries', 'aria-label': heading }, ...entries.map(row)),
      ...(footnote ? [element('p', { class: 'quiet' }, footnote)] : []),
    );
  }
}

function row({ chip, text, value, tags = [], share = 0 }: Entry): HTMLElement {
  const node = element(
    'li',
    {},
    swatch(chip),
    element('span', { class: 'text', title: text }, text),
    ...tags.map((tag) => element('span', { class: 'tag' }, tag)),
    ...(value ? [element('span', { class: 'value' }, value)] : []),
  );
  node.style.setProperty('--share', `${100 * share}%`);
  node.style.setProperty('--colour', css(chip.colour));
  return node;
}

function swatch(chip: Chip): HTMLElement {
  const node = element('span', { class: 'chip' });
  paintChip(node, chip);
  return node;
}

function heatLegend({ titles, lastStep }: Scene): HTMLElement {
  const ramp = element('span', { class: 'ramp' });
  ramp.style.backgroundImage = `linear-gradient(to right, ${HEAT_STOPS.join()})`;
  return element(
    'div',
    { class: 'legend', role: 'img', 'aria-label': `Legend: ${titles.heat} 0 to ${lastStep}` },
    element('span', { class: 'quiet' }, titles.heat),
    '0',
    ramp,
    grouped(lastStep),
    ...(titles.unchanged ? [swatch({ colour: UNCHANGED, text: '' }), titles.unchanged] : []),
  );
}
