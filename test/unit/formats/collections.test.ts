import { expect, test } from 'vitest';
import { readPuzzle } from '../../../src/core/formats/read';
import type { Format } from '../../../src/core/formats/format-names';
import { readingsOf } from './puzzles-in';
import { repaired } from './repair';

const fileOf = (lines: string) => lines.replaceAll('/', '\n');

/** Each puzzle's shape, or the line of its first error. */
function summary(lines: string, format?: Format): string {
  return readingsOf(fileOf(lines), { format })
    .map(({ grid, lake, problems }) => {
      const puzzle = grid ?? lake;
      return puzzle
        ? `${puzzle.rows}x${puzzle.columns}`
        : `${problems[0].message.code}@${problems[0].range?.start.line}`;
    })
    .join(' ');
}

test.each([
  ['2/3/120/011/220/2/01/11', 'counted', '3x3 2x2'],
  ['1/3/120/011/220', 'counted', '3x3'],
  ['3/3/120/011/220/2/01/11', 'counted', 'wrongPuzzleCount@1'],
  ['3/3/120/011/3/120/011/220/3/120/0?1/220', 'counted', 'wrongGridShape@2 3x3 notAColour@11'],
  ['3/1 2 0/0 1 1/2 2 0/1/4/0', 'until-0', '3x3 1x1'],
  ['3/1 2 0/0 1 1/2 2 0/0', 'until-0', '3x3'],
  ['1 4 2/0 1 1 0/1//2 2 2/0 1 1 0/2', 'boards', '1x4 2x2'],
  ['2 3 3/0 1 2/1 1 0//2 3 3/2 1 2/1 0 0', 'boards', '2x3 2x3'],
  ['Easy/120/011/220//Hard/001/211/120//001/211', 'squares', '3x3 3x3 notASquare@11'],
  ['89ab8899aabb98ba/ba98bbaa9988ab8/ba98bbaa9988ab89', 'lines', '4x4 notASquareLine@2 4x4'],
  ['2/1 3/LXL/2 2/L./X.', 'lakes', '1x3 tooFewSwans@5'],
  ['1 3/LXL/1 2/LL/0 0', 'lakes', '1x3 1x2'],
  ['[[1, 2],/ [0, 1]]', 'list', '2x2'],
  ['[[1 2]/ [0 1]]', 'list', '2x2'],
  ['grid = np.array([[1, 2], [0, 1]])', 'list', '2x2'],
  ['[/  [/    1,/    2/  ],/  [/    0,/    1/  ]/]', 'list', '2x2'],
  ['[1, 2]/[0, 1]', 'list', '2x2'],
  ['[[1, 2], [0]]', 'list', 'unevenRow@1'],
  ['[[1, 2],/[0, 1]', 'list', 'misplacedBracket@2'],
  ['1,2,0 0,1,1', 'inline', '2x3'],
  ['1,2,0 0,1', 'inline', 'unevenRow@1'],
  ['40210/33142/235/41024/10510', 'digits', 'unevenRow@3'],
  ['40210 33142 235 41024 10510', 'inline', 'unevenRow@1'],
  ['0121021110121021012102111 7/0121021120121021012102111 8', 'lines', '5x5 5x5'],
  ['89ab8899aabb98ba 7/ba98bbaa9988ab89 12', 'lines', '4x4 4x4'],
  ['Case 1:/012/102/111/Case 2:/012/102/111/# third/001/110/122', 'squares', '3x3 3x3 3x3'],
  ['1/2/3/120/011/220/0', 'until-0', '1x1 3x3'],
  ['2/01/11/3/120/011/220/0/2/01/11', 'boards', 'afterLastPuzzle@8'],
  ['4021  # start here/3314/2351', 'digits', '3x4'],
  ['3 1 1/0 1 2 3/1 1 0 2/2 0 0 1', 'grid', 'unevenRow@1'],
  ['3 3/0 0/red red blue/tan tan red/blue red red', 'sized', 'notASymbol@2'],
])('%s is in the format %s', (file, format, puzzles) => {
  expect([readPuzzle(fileOf(file)).format, summary(file)]).toEqual([format, puzzles]);
});

test('the format grid skips nothing', () => {
  expect(summary('A,B/0,1/1,1', 'grid')).toBe('notAColour@1');
  expect(summary('0,1/# note/1,1', 'grid')).toBe('notAGridRow@2');
});

test('a long row of digits is no header', () => expect(summary(`${'12'.repeat(201)}/`.repeat(3))).toBe('3x402'));

test('100,000 boards are found', () => {
  expect(readPuzzle('3\n0 1 2\n1 2 0\n2 2 1\n'.repeat(100_000)).collection?.lines.at(-1)).toBe(399_997);
});

test('one fix mends every slip of its kind, reported or not', () => {
  const text = `1,1\n${'1,O\n'.repeat(50)}`;
  expect(repaired(text, readPuzzle(text).problems[0].fix!.all!)).toBe(text.replaceAll('O', '0'));
  expect(readPuzzle('1,1\n1,O\n1,-1\n').problems[0].fix).not.toHaveProperty('all');
});
