// The chain of regions from the flood to the farthest, which some layers light.
import { css } from '../../../core/puzzles/palette';
import { t } from '../../../words/language';
import { paragraph } from '../../../words/paragraph';
import { CASING } from '../board/colours';
import type { Frame } from '../board/frame';
import { CHAIN } from './colours';
import type { FloodView } from './layer';

/** The chain alone, for cells that are too small for nodes. */
export function drawChain(frame: Frame, { history, step }: FloodView): void {
  const cells = history.distancesAt(step).chain.map((region) => history.model.anchors[region]);
  if (cells.length === 1) return;
  const path = new Path2D();
  for (const cell of cells) path.lineTo(frame.centreX(cell), frame.centreY(cell));
  frame.strokeCased(path, css(CHAIN), 2 * frame.ratio);
  frame.disc(cells[cells.length - 1], 5 * frame.ratio, CASING);
  frame.disc(cells[cells.length - 1], 4 * frame.ratio, css(CHAIN));
}

/** Why the lit chain matters. */
export function explainChain({ history, step }: FloodView): string | undefined {
  const links = history.distancesAt(step).chain.length - 1;
  if (links === 0) return undefined;
  return paragraph([
    t('flood.chainLeads', { links }),
    step === 0 ? t('flood.boundsSolutions', { links }) : t('flood.boundsFinishes', { links }),
  ]);
}

export function describeDistance({ history, step }: FloodView, cell: number): string | undefined {
  const links = history.distancesAt(step).distances[history.model.regions.ofCell[cell]];
  return links > 0 ? t('flood.distance', { links }) : undefined;
}
