import { button, element, icon, iconButton } from '../../dom';

export interface MenuItem {
  readonly label: string;
  /** The key that does the same. */
  readonly key?: string;
  readonly description?: string;
  /** Present for an item that switches something on and off. */
  readonly isChecked?: boolean;
  run(): void;
}

/** The room between the menu and its button, and the page's lower edge, in CSS pixels. */
const GAP = 4;

/** The **More** button and its menu. It asks for its items each time it opens. A line parts their groups. */
export class Menu {
  readonly #button = iconButton({ icon: 'ellipsis', label: 'More' }, () => undefined);
  readonly #list = element('div', { class: 'menu', role: 'menu', 'aria-label': 'More', popover: '' });
  readonly root = element('div', { class: 'group' }, this.#button, this.#list);

  constructor(private readonly groups: () => readonly (readonly MenuItem[])[]) {
    this.#button.ariaHasPopup = 'menu';
    this.#button.popoverTargetElement = this.#list;
    this.#list.addEventListener('beforetoggle', ({ newState }) => newState === 'open' && this.#fill());
    this.#list.addEventListener('toggle', ({ newState }) => newState === 'open' && this.#focus(0));
    this.#list.addEventListener('keydown', (event) => this.#onKey(event));
    // A click outside the webview does not reach the page.
    for (const type of ['blur', 'resize']) window.addEventListener(type, () => this.#close());
  }

  get #items(): HTMLButtonElement[] {
    return Array.from(this.#list.querySelectorAll('button'));
  }

  #fill(): void {
    const groups = this.groups().filter((items) => items.length > 0);
    this.#list.replaceChildren(
      ...groups.map((items) => element('div', { role: 'group' }, ...items.map((item) => this.#buttonFor(item)))),
    );
    const { bottom } = this.#button.getBoundingClientRect();
    this.#list.style.top = `${bottom + GAP}px`;
    this.#list.style.maxHeight = `${innerHeight - bottom - 2 * GAP}px`;
  }

  #buttonFor(item: MenuItem): HTMLButtonElement {
    const { label, key = '', description = '', isChecked } = item;
    const choose = (): void => {
      this.#close();
      item.run();
    };
    const node = button('item', choose, icon('check'), label, element('kbd', { 'aria-hidden': 'true' }, key));
    node.role = isChecked === undefined ? 'menuitem' : 'menuitemcheckbox';
    if (isChecked !== undefined) node.ariaChecked = String(isChecked);
    node.title = description;
    node.addEventListener('pointermove', () => node.focus());
    return node;
  }

  #onKey(event: KeyboardEvent): void {
    // The page's own keys rest while the menu is open.
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    if (event.key === 'Tab') return this.#close();
    const at = this.#items.findIndex((item) => item === document.activeElement);
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    this.#focus(next);
  }

  #focus(index: number): void {
    this.#items.at(index % this.#items.length)?.focus();
  }

  #close(): void {
    this.#list.togglePopover(false);
  }
}
