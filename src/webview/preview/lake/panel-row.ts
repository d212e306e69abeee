import { css } from '../../../core/puzzles/palette';
import { element, setText } from '../../dom';
import { type Chip, paintChip } from '../chip';

/** A line of the lake's panel. It is updated in place, so that the focus and a click in progress survive a step. */
export class PanelRow {
  readonly #chip = element('span', { class: 'chip', 'aria-hidden': 'true' });
  readonly #note = element('small', { class: 'quiet' });
  readonly #value = element('span', { class: 'value' });

  constructor(
    name: Node | string,
    readonly root: HTMLElement = element('div', { class: 'entry' }),
  ) {
    root.append(this.#chip, element('span', { class: 'text' }, name, ' ', this.#note), ' ', this.#value);
  }

  show({ chip, note = '', value = '' }: { chip?: Chip; note?: string; value?: string }): this {
    this.#chip.hidden = !chip;
    if (chip) paintChip(this.#chip, chip);
    setText(this.#note, note);
    setText(this.#value, value);
    return this;
  }

  /** `share` is from 0 to 1. */
  showBar(share: number, colour: Chip['colour']): void {
    this.root.style.setProperty('--share', `${100 * share}%`);
    this.root.style.setProperty('--colour', css(colour));
  }
}
