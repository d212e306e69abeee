import { WHITE } from '../../board/colours';
import { type FloodLayer, SMALLEST_GRAPHED_CELL } from '../layer';
import { lineKey } from '../legend';
import { boldWidth, FLOOD } from '../link-paths';

export const TREE: FloodLayer = {
  id: 'tree',
  label: 'layers.tree',
  description: 'layers.treeTip',
  key: 't',
  place: 'toolbar',
  smallestCell: SMALLEST_GRAPHED_CELL,
  regions: 'all',

  drawLinks(frame, { history: { parents, timeline, model }, step }, paths) {
    const isBranch = (a: number, b: number): boolean => a !== FLOOD && (parents[a] === b || parents[b] === a);
    const isTaken = (region: number): boolean => timeline[model.anchors[region]] <= step;
    const toCome = paths.where((a, b) => isBranch(a, b) && !(isTaken(a) && isTaken(b)));
    const grown = paths.where((a, b) => isBranch(a, b) && isTaken(a) && isTaken(b));
    frame.stroke(toCome, 'rgb(12 18 28 / 0.4)', boldWidth(frame) / 2 + 2 * frame.ratio);
    frame.stroke(toCome, 'rgb(255 255 255 / 0.85)', boldWidth(frame) / 2);
    frame.strokeCased(grown, 'white', boldWidth(frame));
  },

  legend: ({ history }) =>
    history.moves.length > 0
      ? [
          lineKey(WHITE, 4, 'flood.treeSoFar', 'flood.treeName'),
          lineKey(WHITE, 2, 'flood.treeToCome', 'flood.treeName'),
        ]
      : [],
};
