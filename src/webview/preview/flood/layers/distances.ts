import type { Rgb } from '../../../../core/puzzles/palette';
import { t } from '../../../../words/language';
import { mix, pixelOf } from '../../board/colours';
import type { FloodLayer, FloodView, Numbering } from '../layer';

const NEAREST: Rgb = [22, 34, 72];
const FARTHEST: Rgb = [186, 96, 178];
const PIXELS = Int32Array.from({ length: 256 }, (_, level) => pixelOf(colourAt(level / 255)));

export const DISTANCES: FloodLayer = {
  id: 'distances',
  label: 'layers.distances',
  description: 'layers.distancesTip',
  key: 'd',
  place: 'menu',
  regions: 'unflooded',
  lightsChain: true,
  numbering,
  colouring: {
    isDark: true,
    numbering,
    ramp: ({ history }) => ({ title: t('flood.distanceRamp'), last: history.depth, colourAt }),

    shader({ history, step }, flood) {
      const { depth } = history;
      const { ofCell } = history.model.regions;
      const { distances, chain } = history.distancesAt(step);
      const pixels = new Int32Array(chain.length).map((_, links) => PIXELS[Math.round((255 * links) / depth)]);
      pixels[0] = flood;
      return (cell) => pixels[distances[ofCell[cell]]];
    },
  },
};

/** From dark blue at the flood to orchid at the farthest region: unlike the heat map, and dark enough for white links. */
function colourAt(share: number): Rgb {
  return mix(NEAREST, FARTHEST, share);
}

function numbering({ history, step }: FloodView): Numbering {
  return {
    meaning: 'flood.numberIsDistance',
    largest: () => history.depth,
    of: (cell) => history.distancesAt(step).distances[history.model.regions.ofCell[cell]],
  };
}
