// How a program's time grows with its input, and what that says of its method.
import { factorPerDoubling, methodShownBy, type Growth, type Timing } from '../core/judge/growth';
import { paddingOf, widthInColumns } from '../core/text-width';
import { t } from './language';
import { grouped, inSeconds } from './numbers';

/** Lines for a fixed-width font: a table of the times, and what they mean where they show it. */
export function describeGrowth(growth: Growth): string[] {
  const method = methodShownBy(growth);
  if (!method) return growthTable(growth);
  if (method === 'explosive') return [...growthTable(growth), '', t('causes.explosive')];
  const { side, few, many } = growth.pace!;
  const pace = t('causes.pace', {
    size: `${side}×${side}`,
    few: few.days,
    fewTime: describeTiming(few),
    many: many.days,
    manyTime: describeTiming(many),
  });
  return [...growthTable(growth), '', pace, t(method === 'daily' ? 'causes.daily' : 'causes.steady')];
}

function growthTable({ series, startUpSeconds }: Growth): string[] {
  const sides = [...new Set(series.flatMap(({ times }) => times.map(({ side }) => side)))].sort((a, b) => a - b);
  const rows = series.map((each) => {
    const cells = sides.map((side) => each.times.find((other) => other.side === side));
    const factor = factorPerDoubling(each, startUpSeconds);
    const atLeast = each.times.at(-1)!.isCutOff ? '> ' : '';
    // A run that was cut off early in its work says nothing of the growth.
    const shown =
      factor && (!atLeast || factor >= 4) ? `${atLeast}×${grouped(Math[atLeast ? 'floor' : 'round'](factor))}` : '';
    return [each.shape, ...cells.map((timing) => (timing ? describeTiming(timing) : '')), shown];
  });
  const table = [[t('causes.shape'), ...sides.map((side) => `${side}×${side}`), t('causes.perDoubling')], ...rows];
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => widthInColumns(row[column]))));
  return table.map((row) =>
    row
      .map((cell, column) =>
        column === 0 ? cell + paddingOf(cell, widths[0]) : paddingOf(cell, widths[column]) + cell,
      )
      .join('  ')
      .trimEnd(),
  );
}

function describeTiming({ seconds, isCutOff }: Timing): string {
  return isCutOff ? `> ${t('common.seconds', { seconds: grouped(Number(seconds.toFixed(2))) })}` : inSeconds(seconds);
}
