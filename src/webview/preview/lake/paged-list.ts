import { grouped } from '../../../words/numbers';
import { element, iconButton, setEnabled, setText } from '../../dom';

interface Items {
  /** The list goes back to its first page when one of these changes. */
  readonly basis: readonly unknown[];
  readonly count: number;
  itemAt(index: number): (Node | string)[];
}

/** A list that may hold millions of items, a page at a time. */
export class PagedList {
  readonly #list = element('ul');
  readonly #place = element('span', { class: 'quiet' });
  readonly #back = iconButton({ icon: 'chevron-left', label: 'Previous page' }, () => this.#turn(-1));
  readonly #forward = iconButton({ icon: 'chevron-right', label: 'Next page' }, () => this.#turn(1));
  readonly #pager = element('div', { class: 'group pager' }, this.#place, this.#back, this.#forward);
  readonly root = element('div', { class: 'paged-list' }, this.#pager, this.#list);
  #items?: Items;
  #first = 0;

  constructor(
    label: string,
    private readonly pageSize: number,
  ) {
    this.#list.ariaLabel = label;
  }

  /** It leaves the same items alone, so that a selection of their text is not lost. */
  show(items: Items): void {
    if (items.basis.every((part, at) => part === this.#items?.basis[at])) return;
    this.#items = items;
    this.#first = 0;
    this.#turn(0);
  }

  #turn(pages: number): void {
    const { count, itemAt } = this.#items!;
    const first = (this.#first += pages * this.pageSize);
    const end = Math.min(first + this.pageSize, count);
    this.#list.replaceChildren(
      ...Array.from({ length: end - first }, (_, i) => element('li', {}, ...itemAt(first + i))),
    );
    this.#pager.hidden = count <= this.pageSize;
    setText(this.#place, `${grouped(first + 1)}–${grouped(end)} of ${grouped(count)}`);
    setEnabled(this.#back, first > 0);
    setEnabled(this.#forward, end < count);
  }
}
