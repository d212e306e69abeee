import { counted } from '../../../words/numbers';
import { button, element, setText } from '../../dom';
import type { PlayMode, SetAsideGame } from '../play/play-mode';

/** The part of the play bar about a game that is set aside. It also asks before a new game discards that game. */
export class SetAsideBar {
  readonly #text = element('span');
  readonly #resume = button('link', () => this.play.resume(), 'Resume');
  readonly #discard = button('link', () => this.play.discard(), 'Discard');
  readonly #keep = button('action', () => this.play.keepGame(), 'Keep my game');
  readonly #answers = element(
    'div',
    { class: 'answers', hidden: '' },
    this.#keep,
    button('action is-secondary', () => this.play.discardAndPlay(), 'Discard and play'),
  );
  readonly root = element('div', { class: 'aside' }, this.#text, this.#resume, this.#discard, this.#answers);
  /** What a screen reader should be told. The question is read out when it takes the focus. */
  sentence = '';
  #focusedBefore: Element | null = null;

  constructor(private readonly play: PlayMode) {
    this.#keep.title = 'Leave your game set aside, and start no other (Escape)';
  }

  show(): void {
    const { setAside, isAsking } = this.play;
    const wasAsking = !this.#answers.hidden;
    const hadFocus = this.#answers.contains(document.activeElement);
    const text = setAside ? (isAsking ? questionAbout(setAside) : statementAbout(setAside)) : '';
    setText(this.#text, text);
    this.sentence = isAsking ? '' : text;
    this.root.hidden = !setAside;
    this.root.role = isAsking ? 'alertdialog' : null;
    this.root.ariaLabel = isAsking ? text : null;
    this.#resume.hidden = isAsking || !setAside?.fits;
    this.#discard.hidden = isAsking;
    this.#answers.hidden = !isAsking;
    if (isAsking && !wasAsking) {
      this.#focusedBefore = document.activeElement;
      this.#keep.focus();
    }
    if (!isAsking && hadFocus && this.#focusedBefore instanceof HTMLElement) this.#focusedBefore.focus();
  }
}

function statementAbout({ moves, fits }: SetAsideGame): string {
  const game = `game of ${counted(moves, 'move')} is set aside`;
  return fits ? `Your ${game}.` : `The puzzle changed. Your ${game} until it changes back.`;
}

function questionAbout({ moves, fits }: SetAsideGame): string {
  const origin = fits ? '' : ' from before the puzzle changed';
  return `Discard your game of ${counted(moves, 'move')}${origin}, and play from here?`;
}
