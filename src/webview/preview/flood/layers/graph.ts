import { css, inkOn } from '../../../../core/puzzles/palette';
import { mix, rgbOf, WHITE } from '../../board/colours';
import { BACKDROP } from '../colours';
import { colouringIn, type FloodLayer, type FloodView, keepsRegionsApart, SMALLEST_GRAPHED_CELL } from '../layer';
import { lineKey, markKey } from '../legend';
import { FLOOD } from '../link-paths';
import { DISTANCES } from './distances';

/** In CSS pixels. It has room for a node and, in its corner, a distance. */
const SMALLEST_ANNOTATED_CELL = 26;

export const GRAPH: FloodLayer = {
  id: 'graph',
  label: 'layers.graph',
  description: 'layers.graphTip',
  key: 'g',
  place: 'toolbar',
  smallestCell: SMALLEST_GRAPHED_CELL,
  regions: 'unflooded',
  lightsChain: true,

  /** Links that lead away from the flood stand out from those between regions that are equally far. */
  drawLinks(frame, view, paths) {
    const { distances } = view.history.distancesAt(view.step);
    const outward = paths.where(
      (a, b) => a === FLOOD || (distances[a] * distances[b] > 0 && distances[a] !== distances[b]),
    );
    const level = paths.where((a, b) => a !== FLOOD && distances[a] > 0 && distances[a] === distances[b]);
    const strength = keepsRegionsApart(view) ? 0.3 : frame.hasCellsOf(SMALLEST_ANNOTATED_CELL) ? 0.8 : 0.5;
    frame.stroke(level, `rgb(255 255 255 / ${0.4 * strength})`, frame.ratio);
    // White alone is lost on the heat map's yellow.
    const colouring = colouringIn(view);
    if (colouring && !colouring.isDark) frame.stroke(outward, `rgb(12 18 28 / ${0.5 * strength})`, 3 * frame.ratio);
    frame.stroke(outward, `rgb(255 255 255 / ${strength})`, 1.25 * frame.ratio);
  },

  /** Each distance is in the upper right corner of its node's cell, which links seldom cross. */
  draw(frame, view, shade) {
    if (!hasCorners(view) || !frame.hasCellsOf(SMALLEST_ANNOTATED_CELL)) return;
    const { context, cellSize, ratio } = frame;
    const { anchors, regions } = view.history.model;
    const { distances } = view.history.distancesAt(view.step);
    const height = Math.max(0.22 * cellSize, 9 * ratio);
    context.font = `${height}px system-ui, sans-serif`;
    context.textAlign = 'right';
    frame.forEachCell((cell) => {
      const region = regions.ofCell[cell];
      if (anchors[region] !== cell || distances[region] === 0) return;
      const right = frame.centreX(cell) + 0.43 * cellSize;
      const baseline = frame.centreY(cell) - 0.45 * cellSize + 0.8 * height;
      context.fillStyle = css(inkOn(rgbOf(shade(cell))));
      context.fillText(String(distances[region]), right, baseline, cellSize / 2);
    });
  },

  legend(view) {
    const links = lineKey(
      mix(BACKDROP, WHITE, keepsRegionsApart(view) ? 0.4 : 0.8),
      1,
      'flood.links',
      'flood.linksName',
    );
    return hasCorners(view)
      ? [markKey('²', 'flood.corners', 'flood.cornersName', SMALLEST_ANNOTATED_CELL), links]
      : [links];
  },
};

/** The layer of distances writes them on the nodes themselves. */
function hasCorners({ layers }: FloodView): boolean {
  return !layers.includes(DISTANCES);
}
