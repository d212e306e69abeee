import type { Board } from '../board/board';
import type { Header } from '../controls/header';
import type { MenuItem } from '../controls/menu';
import { PaintBar } from './paint-bar';
import { PaintInput } from './paint-input';
import { PaintMode, type PaintListener } from './paint-mode';

/** All of painting, as the page sees it. */
export class PaintControls {
  readonly mode: PaintMode;
  readonly input: PaintInput;
  readonly bar: PaintBar;
  readonly menuItem: MenuItem = {
    label: 'Paint',
    key: 'E',
    description: 'Change the cells by painting on the board',
    run: () => this.mode.start(),
  };

  constructor(
    private readonly board: Board,
    private readonly header: Header,
    listener: PaintListener,
  ) {
    this.mode = new PaintMode(listener);
    this.input = new PaintInput(this.mode, board, listener.onChange);
    this.bar = new PaintBar(this.mode);
  }

  get isOn(): boolean {
    return this.mode.painting !== undefined;
  }

  /** For a screen reader. */
  get sentence(): string {
    const { painting, ink, result = '' } = this.mode;
    const brush = painting?.scene.brushes.all.find((each) => each.ink === ink);
    return `${this.input.sentence} Brush: ${brush?.name}. ${result}`.trim();
  }

  /** While the puzzle is being painted, it draws the board too. */
  show(page: HTMLElement): void {
    const { painting, result } = this.mode;
    page.classList.toggle('is-painting', this.isOn);
    this.header.update({ painting: painting && { result, end: () => this.mode.end() } });
    this.bar.show();
    this.input.show();
    if (painting) this.board.draw(painting.scene, 0, new Set(), 'being painted');
  }
}
