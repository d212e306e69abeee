import { element, icon, iconButton, setFace, setText } from '../../dom';
import type { Findings } from './findings';

interface ReviewBarListener {
  jump(direction: 1 | -1): void;
  /** Starts a search, or stops the one that is running. */
  toggleSearch(): void;
  close(): void;
}

export interface ReviewBarState {
  readonly findings?: Findings;
  readonly step: number;
  readonly isSearching: boolean;
  readonly failure?: string;
  /** An answer's review lasts as long as its check. */
  readonly canClose: boolean;
}

const AGAIN = { icon: 'refresh', label: 'Review again' };
const STOP = { icon: 'debug-stop', label: 'Stop the review' };

/** How many moves were lost, what is to be said of the one at hand, and the way to the others. */
export class ReviewBar {
  readonly #icon = icon('warning');
  readonly #summary = element('strong');
  readonly #note = element('p', { class: 'loss-note' });
  readonly #search = iconButton(AGAIN, () => this.listener.toggleSearch());
  readonly #jumps = [
    iconButton({ icon: 'arrow-left', label: 'Previous lost move', key: 'Shift+J' }, () => this.listener.jump(-1)),
    iconButton({ icon: 'arrow-right', label: 'Next lost move', key: 'J' }, () => this.listener.jump(1)),
  ];
  readonly #close = iconButton({ icon: 'close', label: 'Close the review' }, () => this.listener.close());
  readonly root = element(
    'section',
    { class: 'review-bar', 'aria-label': 'Review', hidden: '' },
    element('p', { class: 'loss-count' }, this.#icon, this.#summary),
    element('div', { class: 'group' }, this.#search, ...this.#jumps, this.#close),
    this.#note,
  );
  /** All that it says, for a screen reader. */
  sentence = '';

  constructor(private readonly listener: ReviewBarListener) {}

  show({ findings, step, isSearching, failure, canClose }: ReviewBarState): void {
    this.root.hidden = !findings && !isSearching && !failure;
    const hasLosses = findings !== undefined && findings.losses.length > 0;
    const summary = isSearching ? 'Reviewing…' : (findings?.summary ?? 'The review failed');
    const atHand = failure ?? findings?.noteAt(step);
    const note = atHand ?? (hasLosses ? 'J goes to the next one. C shows each colour’s cost.' : '');
    const face = isSearching ? 'loading' : hasLosses || failure ? 'warning' : 'pass';
    this.#icon.className = `codicon codicon-${face}`;
    setText(this.#summary, (this.#summary.title = summary));
    setText(this.#note, (this.#note.title = note));
    // The words for what is not proven are longer.
    this.root.classList.toggle('is-wordy', findings?.losses.some(({ proven }) => !proven) === true);
    this.#note.classList.toggle('quiet', !atHand);
    setFace(this.#search, isSearching ? STOP : AGAIN);
    this.#search.hidden = !isSearching && findings?.isOpen === false;
    for (const node of this.#jumps) node.hidden = !hasLosses;
    this.#close.hidden = !canClose || isSearching;
    this.sentence = this.root.hidden ? '' : (atHand ?? summary);
  }
}
