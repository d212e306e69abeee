import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPuzzle } from '../../../src/core/formats/read';
import { LAKE_COLOURS } from '../../../src/core/puzzles/palette';
import { lakeTimeline } from '../../../src/core/puzzles/timeline';
import { colourRanges } from '../../../src/editor/annotating/coloured-ranges';
import { tinterOf } from '../../../src/editor/annotating/tints';
import { lakes, study } from '../lake/lakes';

/** The cells whose characters get the route's tint on the meeting day, in a text with a size on its first line. */
function tintedRoute(rows: string[]): number[] {
  const texts = [`${rows.length} ${rows[0].length}`, ...rows];
  const { lake, cellMap } = readPuzzle(texts.join('\n') + '\n');
  const timeline = lakeTimeline(lake!);
  const tintOf = tinterOf(timeline, { step: timeline.meetingDay, isHeatMap: false, showsRouteEarly: false });
  const lines = texts.map((text, line) => ({ line, text, anchors: [[0, 0] as const], selected: [] }));
  return colourRanges(lines, { cellMap: cellMap!, tintOf })
    .filter(({ tint }) => tint === LAKE_COLOURS.route)
    .flatMap(({ line, start, end }) =>
      Array.from({ length: end - start }, (_, at) => (line - 1) * rows[0].length + start + at),
    );
}

test('the text shows the same route as the preview', () => {
  fc.assert(fc.property(lakes, (rows) => void expect(tintedRoute(rows)).toEqual([...study(rows).route.sort()])));
});

test('the rows that a tall lake’s map leaves out are tinted too', () => {
  const rows = ['XXL', ...Array<string>(98).fill('XX.'), 'XXL'];
  expect(tintedRoute(rows)).toEqual(rows.map((_, row) => 3 * row + 2));
});
