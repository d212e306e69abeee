import { button, element, icon, setText } from '../../dom';
import { send } from '../host';

/** Why the file cannot be shown as it is. It lies over the details, so the last good picture stays whole and in place. */
export class ProblemBanner {
  readonly #message = element('span');
  readonly #link = button('link', () => send({ type: 'revealProblem' }));
  readonly root = element(
    'div',
    { class: 'notice', role: 'alert', hidden: '' },
    icon('warning'),
    element('p', {}, this.#message, ' ', this.#link),
  );

  show(problem?: { message: string; line?: number }): void {
    this.root.hidden = !problem;
    this.#link.hidden = problem?.line === undefined;
    setText(this.#message, problem?.message ?? '');
    setText(this.#link, problem?.line === undefined ? '' : `Go to line ${problem.line}`);
  }
}
