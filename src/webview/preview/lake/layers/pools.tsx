import type { ComponentChildren, VNode } from 'preact';
import type { Pools } from '../../../../core/lake/pools';
import { poolColour } from '../../../../core/puzzles/palette';
import { placeOf } from '../../../../core/puzzles/place';
import { t } from '../../../../words/language';
import { pixelOf } from '../../board/colours';
import { type Frame, SMALLEST_NUMBERED_CELL, smallestCellFor } from '../../board/frame';
import { ChipView } from '../../controls/chip-view';
import { richText } from '../../rich-text';
import { groundOf } from '../ground';
import { colourKey, type LakeLayer, type LakeView } from '../layer';
import { PagedList } from '../panel/paged-list';

/** Pools take these in turn. */
const COLOURS = Array.from({ length: 89 }, (_, pool) => poolColour(pool));
const PIXELS = Int32Array.from(COLOURS, pixelOf);

/** On cells too small to see, this many are ringed. More would cover the lake, and slow each step down. */
const MOST_RINGS = 200;
const MERGES_A_PAGE = 6;

export const POOLS: LakeLayer = {
  id: 'pools',
  label: 'layers.pools',
  description: 'layers.poolsTip',
  key: 'l',
  place: 'menu',
  group: 'colouring',
  colouring: {
    coversWater: true,
    fillsCells: (frame) => frame.hasCellsOf(SMALLEST_NUMBERED_CELL),

    shader(view) {
      const { thaw, day, history } = view;
      if (!history) return undefined;
      const { pools } = history;
      const { ice, meltingNext } = groundOf(view);
      return (cell) => {
        if (thaw[cell] > day) return thaw[cell] > day + 1 ? ice : meltingNext;
        return PIXELS[pools.poolAt(cell, day) % PIXELS.length];
      };
    },

    legend({ history }) {
      const count = history.pools.counts[0];
      const rings = { name: t('lake.ringsName'), smallestCell: SMALLEST_NUMBERED_CELL, isPartlyKept: true };
      return [
        colourKey(COLOURS[0], t('lake.poolColours')),
        colourKey(COLOURS[0], t('lake.poolNumbers'), '1', {
          name: t('images.numbersName'),
          smallestCell: smallestCellFor(count),
        }),
        colourKey(COLOURS[0], t('lake.rings'), '○', count > MOST_RINGS ? rings : undefined),
      ];
    },
  },

  draw(frame, { thaw, day, history: { pools } }, shade) {
    frame.numberCells((cell) => (thaw[cell] > day ? undefined : pools.poolAt(cell, day) + 1), shade);
    ringMerges(frame, pools, day);
  },

  describeCell: ({ thaw, day, history }, cell) =>
    thaw[cell] > day ? undefined : t('lake.pool', { number: history.pools.poolAt(cell, day) + 1 }),

  section: (view) => <Merges {...view} />,
};

function Merges({ lake, day, history: { pools } }: LakeView): VNode {
  const count = pools.mergeCountOn(day);
  const chipOf = (pool: number): VNode => <ChipView colour={COLOURS[pool % COLOURS.length]} text={String(pool + 1)} />;
  const itemAt = (index: number): ComponentChildren => {
    const { pool, into, cell } = pools.mergeOn(day, index);
    return richText('lake.merge', { pool: chipOf(pool), into: chipOf(into), ...placeOf(cell, lake.columns) });
  };
  return (
    <div class="merges">
      <h2>{t('lake.mergeCount', { count })}</h2>
      <PagedList key={day} label={t('lake.merges')} count={count} pageSize={MERGES_A_PAGE} itemAt={itemAt} />
    </div>
  );
}

function ringMerges(frame: Frame, pools: Pools, day: number): void {
  const count = pools.mergeCountOn(day);
  if (count > MOST_RINGS && !frame.hasCellsOf(SMALLEST_NUMBERED_CELL)) return;
  const { width, height } = frame.context.canvas;
  const radius = Math.max(0.42 * frame.cellSize, 5 * frame.ratio);
  const rings = new Path2D();
  for (let i = 0; i < count; i++) {
    const { cell } = pools.mergeOn(day, i);
    const x = frame.centreX(cell);
    const y = frame.centreY(cell);
    if (x < -radius || y < -radius || x > width + radius || y > height + radius) continue;
    rings.moveTo(x + radius, y);
    rings.arc(x, y, radius, 0, 2 * Math.PI);
  }
  frame.strokeCased(rings, 'white', 1.5 * frame.ratio);
}
