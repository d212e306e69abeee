import { element, setText } from '../../dom';
import type { Findings } from '../review/findings';

const SVG = 'http://www.w3.org/2000/svg';
const MOST_POINTS = 200;

/** Lies over the chart: the best solution's curve, and a mark under each lost move. */
export class Comparison {
  readonly #curve = document.createElementNS(SVG, 'polyline');
  readonly #marks = element('div');
  readonly #label = element('span', { class: 'best-label' });
  readonly root = element('div', { class: 'comparison', hidden: '' }, this.#marks, this.#label);
  #shown?: Findings;

  constructor() {
    const picture = document.createElementNS(SVG, 'svg');
    picture.setAttribute('viewBox', '0 0 1 1');
    picture.setAttribute('preserveAspectRatio', 'none');
    picture.append(this.#curve);
    this.root.prepend(picture);
  }

  show(findings: Findings | undefined): void {
    if (findings === this.#shown) return;
    this.#shown = findings;
    this.root.hidden = !findings;
    if (!findings) return;
    const { best, losses, history } = findings;
    const width = history.moves.length || 1;
    // An unfinished game may be shorter than the best solution.
    const end = Math.min(best.lastStep, width);
    const intervals = Math.max(1, Math.min(end, MOST_POINTS));
    const steps = Array.from({ length: intervals + 1 }, (_, i) => Math.round((i * end) / intervals));
    this.#curve.setAttribute('points', steps.map((step) => `${step / width},${1 - best.progressAt(step)}`).join(' '));
    setText(this.#label, best.label);
    this.#marks.replaceChildren(
      ...losses.map(({ move, lastMove = move, proven }) => {
        const mark = element('span', { class: 'loss', 'data-loss': proven ? 'proven' : 'found' });
        mark.style.left = `${(100 * (move - 1)) / width}%`;
        mark.style.width = `${(100 * (lastMove - move + 1)) / width}%`;
        return mark;
      }),
    );
  }
}
