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
  /** Present while it is being painted. Without a `result`, the fallback summary shows. */
  readonly painting?: { readonly result?: string; end(): void };
}

const MODE_BUTTONS = {
  watching: ['Play from here', 'Play on from this step yourself (P)'],
  playing: ['Leave play', 'Go back to the solution (Escape)'],
  painting: ['Done painting', 'Go back to the solution (Escape)'],
};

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
  readonly #mode = button('action is-secondary', () => (this.#content.painting?.end ?? this.onTogglePlay)());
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
      fallbackSummary = '',
      progress,
      hasProblem,
      mode,
      painting,
    } = this.#content;
    // Each stroke outdates the solution, so its tags would only flicker.
    const solution = painting ? undefined : this.#content.solution;
    const isSearching = progress !== undefined;
    setText(this.#name, (this.#name.title = name));
    setText(this.#description, description);
    setText(
      this.#summary,
      (this.#summary.title = progress ?? painting?.result ?? solution?.summary ?? fallbackSummary),
    );
    this.#spinner.hidden = !isSearching;
    this.#stale.hidden = isSearching || !solution?.isStale;
    const unsaved = solution?.unsaved;
    this.#unsaved.hidden = isSearching || unsaved === undefined;
    this.#unsaved.title = unsaved ?? '';
    setText(this.#unsavedReason, unsaved ? `: ${unsaved}` : '');
    const [label, title] = MODE_BUTTONS[painting ? 'painting' : (mode ?? 'watching')];
    this.#mode.hidden = !mode && !painting;
    setText(this.#mode, label);
    this.#mode.title = title;
    setText(this.#action, isSearching ? 'Stop' : 'Solve');
    setEnabled(this.#action, isSearching || !hasProblem);
    this.#action.classList.toggle(
      'is-secondary',
      isSearching || (solution?.isStale === false && unsaved === undefined),
    );
  }
}
