import fc from 'fast-check';
import { readPuzzle } from '../../../src/core/formats/read';
import { lakeHistory } from '../../../src/core/lake/history';
import { thawDays } from '../../../src/core/lake/thaw';

export function study(rows: string[]) {
  const lake = readPuzzle(rows.join('\n')).lake!;
  const thaw = thawDays(lake);
  return { lake, thaw, ...lakeHistory(lake, thaw) };
}

const side = fc.integer({ min: 1, max: 14 });
export const lakes = fc
  .tuple(side, side, fc.constantFrom(0, 3, 15, 50, 100), fc.infiniteStream(fc.noBias(fc.nat(9999))))
  .filter(([height, width]) => height * width > 1)
  .map(([height, width, waterPercent, draws]) => {
    const draw = (below: number) => draws.next().value % below;
    const cells = Array.from({ length: height * width - 2 }, (): string => (draw(100) < waterPercent ? '.' : 'X'));
    for (const swan of 'LL') cells.splice(draw(cells.length + 1), 0, swan);
    return Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(''));
  });
