import { element, setText } from '../../dom';
import type { Playback } from '../playback';
import type { Findings } from '../review/findings';
import type { Overview, Scene } from '../scene';
import { Comparison } from './comparison';

const MOST_POINTS = 200;

/** Progress by step. A real slider lies over it, so it scrubs by pointer, keyboard and screen reader alike. */
export class Chart {
  readonly #title = element('span', { class: 'chart-title' });
  readonly #milestone = element('span', { class: 'milestone', hidden: '' });
  readonly #comparison = new Comparison();
  readonly #plot = element(
    'div',
    { class: 'plot', 'aria-hidden': 'true' },
    element('div', { class: 'area' }),
    this.#comparison.root,
    this.#title,
    this.#milestone,
  );
  readonly #slider = element('input', { type: 'range', min: '0', max: '0', 'aria-label': 'Step' });
  readonly root = element('div', { class: 'chart' }, this.#plot, this.#slider);

  constructor(private readonly playback: Playback) {
    this.#slider.addEventListener('input', () => playback.goTo(this.#slider.valueAsNumber));
  }

  plot({ lastStep }: Scene, { progressTitle, progressAt, milestone }: Overview): void {
    const intervals = Math.max(1, Math.min(lastStep, MOST_POINTS));
    const points = Array.from({ length: intervals + 1 }, (_, i) => {
      const progress = progressAt(Math.round((i * lastStep) / intervals));
      return `${(100 * i) / intervals}% ${100 * (1 - progress)}%`;
    });
    this.root.style.setProperty('--curve', `polygon(0 100%, ${points.join()}, 100% 100%)`);
    setText(this.#title, progressTitle);
    this.#slider.max = String(lastStep);
    this.#slider.disabled = lastStep === 0;
    this.#milestone.hidden = !milestone || lastStep === 0;
    if (!milestone) return;
    const share = milestone.step / (lastStep || 1);
    setText(this.#milestone, milestone.label);
    this.root.style.setProperty('--milestone', `${100 * share}%`);
    // Its label keeps inside the chart, and clear of the title.
    this.#milestone.classList.toggle('is-early', share < 0.3);
    this.#milestone.classList.toggle('is-late', share > 0.7);
  }

  show(stepTitle: string, findings: Findings | undefined): void {
    this.#comparison.show(findings);
    const { step, lastStep } = this.playback;
    this.#slider.valueAsNumber = step;
    this.#slider.ariaValueText = stepTitle;
    this.root.style.setProperty('--played', `${(100 * step) / (lastStep || 1)}%`);
  }
}
