import { css, inkOn, type Rgb } from '../../core/puzzles/palette';
import { element, setText } from '../dom';

/** A small coloured square with a label, such as a move. */
export interface Chip {
  readonly colour: Rgb;
  readonly text: string;
}

export function chipElement(chip: Chip): HTMLElement {
  const node = element('span', { class: 'chip' });
  paintChip(node, chip);
  return node;
}

export function paintChip(node: HTMLElement, { colour, text }: Chip): void {
  setText(node, text);
  node.style.backgroundColor = css(colour);
  node.style.color = css(inkOn(colour));
}
