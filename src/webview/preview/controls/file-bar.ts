import { grouped } from '../../../words/numbers';
import { button, element, icon, iconButton, setEnabled, setText } from '../../dom';
import { send } from '../host';
import type { ShownProblem, ToPreview } from '../messages';
import { ProblemText } from './problem-banner';

type Part = Extract<ToPreview, { type: 'part' }>['part'];

/** Which puzzle of a collection is on show, and any doubt about how the file was read. Most files need neither. */
export class FileBar {
  readonly #previous = iconButton({ icon: 'chevron-left', label: 'Previous puzzle', key: ',' }, () => this.skip(-1));
  readonly #next = iconButton({ icon: 'chevron-right', label: 'Next puzzle', key: '.' }, () => this.skip(1));
  readonly #number = element('input', { type: 'number', min: '1', 'aria-label': 'Puzzle number' });
  readonly #count = element('span');
  readonly #parts = element(
    'nav',
    { 'aria-label': 'Puzzles in this file', hidden: '' },
    this.#previous,
    'Puzzle',
    this.#number,
    this.#count,
    this.#next,
  );
  readonly #text = new ProblemText();
  readonly #doubt = element(
    'p',
    { class: 'doubt', role: 'note', hidden: '' },
    icon('warning'),
    element(
      'span',
      {},
      ...this.#text.nodes,
      ' ',
      button('link', () => send({ type: 'readAs' }), 'Read As…'),
    ),
  );
  readonly root = element('div', { class: 'file-bar' }, this.#parts, this.#doubt);
  #part: Part;

  constructor() {
    this.#number.addEventListener('change', () => this.#select(Math.round(this.#number.valueAsNumber) - 1));
  }

  showPart(part: Part): void {
    this.#part = part;
    this.#parts.hidden = !part;
    if (!part) return;
    this.#number.value = String(part.index + 1);
    this.#number.max = String(part.count);
    this.#number.style.width = `${String(part.count).length + 2}ch`;
    setText(this.#count, `of ${grouped(part.count)}`);
    setEnabled(this.#previous, part.index > 0);
    setEnabled(this.#next, part.index < part.count - 1);
  }

  showDoubt(doubt?: ShownProblem): void {
    this.#doubt.hidden = !doubt;
    this.#text.show(doubt);
  }

  skip(puzzles: number): void {
    if (this.#part) this.#select(this.#part.index + puzzles);
  }

  #select(wanted: number): void {
    if (!this.#part) return;
    const { count } = this.#part;
    const index = Number.isNaN(wanted) ? this.#part.index : Math.max(0, Math.min(wanted, count - 1));
    this.showPart({ index, count });
    send({ type: 'select', index });
  }
}
