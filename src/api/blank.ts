// Boards to paint from: a grid of one colour, and a lake of solid ice.
import { message } from '../core/message';
import { parseSize, type Design, type Dimensions, type Parsed } from './recipe';

export const BLANK_GRID: Design = { kind: 'grid', rows: 8, columns: 8, colours: 1 };
export const BLANK_LAKE: Design = { kind: 'lake', rows: 10, columns: 16, shape: 'solid' };

/** The text passes through the extension host's thread, and nobody paints more by hand. */
const LONGEST_SIDE = 1000;

export function parseBlankSize(kind: Design['kind'], text: string): Parsed<Dimensions> {
  const parsed = parseSize(kind, text);
  const isTooLong = 'value' in parsed && Math.max(parsed.value.rows, parsed.value.columns) > LONGEST_SIDE;
  return isTooLong ? { error: message('blankTooLarge', { side: LONGEST_SIDE }) } : parsed;
}
