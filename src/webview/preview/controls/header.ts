import { button, element, icon, setEnabled, setText } from '../../dom';
import { send } from '../host';
import type { ShownSolution } from '../messages';

interface HeaderContent {
  readonly name?: string;
  readonly description?: string;
  readonly solution?: ShownSolution;
  readonly fallbackSummary?: string;
  /** Present while a search runs. */
  readonly progress?: string;
  readonly hasProblem?: boolean;
  /** Absent if the puzzle cannot be played. */
  readonly mode?: 'watching' | 'playing';
}

/** The file's name, its solution's summary, and the buttons to play, solve and stop. */
export class Header {
  readonly #name = element('h1');
  readonly #description = element('span', { class: 'description' });
  readonly #spinner = icon('loading');
  readonly #stale = element(
    'span',
    { class: 'tag stale', title: 'The solution does not fit the puzzle as it is now' },
    'Out of date',
  );
  readonly #unsavedReason = element('span', { class: 'unseen' });
  readonly #unsaved = element('span', { class: 'tag unsaved' }, 'Not saved', this.#unsavedReason);
  readonly #summary = element('span', { class: 'summary' });
  readonly #action = button('action', () => send({ type: this.#content.progress === undefined ? 'solve' : 'stop' }));
  readonly #mode = button('action is-secondary', () => this.onTogglePlay());
  readonly root = element(
    'header',
    { class: 'header' },
    element('div', { class: 'title' }, this.#name, this.#description),
    element('p', { class: 'status' }, this.#spinner, this.#stale, this.#unsaved, this.#summary),
    element('div', { class: 'group actions' }, this.#mode, this.#action),
  );
  #content: HeaderContent = {};

  constructor(private readonly onTogglePlay: () => void) {
    this.update({});
  }

  update(change: HeaderContent): void {
    this.#content = { ...this.#content, ...change };
    const {
      name = 'Preview',
      description = '',
      solution,
      fallbackSummary = '',
      progress,
      hasProblem,
      mode,
    } = this.#content;
    const isSearching = progress !== undefined;
    setText(this.#name, (this.#name.title = name));
    setText(this.#description, description);
    setText(this.#summary, (this.#summary.title = progress ?? solution?.summary ?? fallbackSummary));
    this.#spinner.hidden = !isSearching;
    this.#stale.hidden = isSearching || !solution?.isStale;
    const unsaved = solution?.unsaved;
    this.#unsaved.hidden = isSearching || unsaved === undefined;
    this.#unsaved.title = unsaved ?? '';
    setText(this.#unsavedReason, unsaved ? `: ${unsaved}` : '');
    this.#mode.hidden = !mode;
    setText(this.#mode, mode === 'playing' ? 'Leave play' : 'Play from here');
    this.#mode.title = mode === 'playing' ? 'Go back to the solution (Escape)' : 'Play on from this step yourself (P)';
    setText(this.#action, isSearching ? 'Stop' : 'Solve');
    setEnabled(this.#action, isSearching || !hasProblem);
    this.#action.classList.toggle(
      'is-secondary',
      isSearching || (solution?.isStale === false && unsaved === undefined),
    );
  }
}
