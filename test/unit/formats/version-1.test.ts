// A bound that version 1 proved for a text counts only while the text is read as the same puzzle.
import { expect, test } from 'vitest';
import { isReadAsInVersion1 } from '../../../src/api/migrations/version-1-reading';
import { openPuzzle } from '../../../src/api/read';
import type { Format } from '../../../src/core/formats/format-names';

const SAVED_GAME = 'SAVEFILE:41:Simon Tatham/GAME    :5:Flood/PARAMS  :7:2x2c3m5/DESC    :6:0121,3';

/** A slash ends a line. */
function holds(file: string, format?: Format): boolean {
  const content = file.replaceAll('/', '\n');
  const opened = openPuzzle({ content, format });
  expect(opened.puzzle).toBeDefined();
  return isReadAsInVersion1(opened, content);
}

test.each([
  ['the contest’s format', '1,2,0,0/0,1,1,0/2,2,0,1/0,0,0,1'],
  ['a title', 'Monday/2;0/0;1'],
  ['decimals', '2.0,0.0/0.0,1.0'],
  ['a square of digits', '2011/0112/2200/1021'],
  ['a size', '2 4 3/2 0 1 1/0 0 2 1'],
  ['a game ID', '2x2c3m5:0121,3'],
])('a bound holds for %s', (_, file) => expect(holds(file)).toBe(true));

test.each<[string, string, Format?]>([
  ['a first row that counts', '0,1/0,0/0,0'],
  ['a first column that counts', '1,0,0/2,0,1/3,1,1'],
  ['numbering that is skipped', '0,1,2,3,4/1,1,0,0,1/0,0,1,1,0'],
  ['an index', ',A,B/0,2,0/1,0,1'],
  ['a first row that may be a size', '2 3 2/2 2 1/2 2 1', 'grid'],
  ['a side alone', '2/13/11'],
  ['digits that may be a column', '21/22/11', 'digits'],
  ['a column', '21/22/11', 'column'],
  ['a row of totals', '2,1,0/2,1,2/2,0,1/6,2,3', 'totalled'],
  ['a comment', '# 2,2/2,0/0,1'],
  ['a list', '[[2,0],[0,1]]'],
  ['named colours', 'red,blue/blue,blue'],
  ['a saved game', SAVED_GAME],
  ['a warning', '2 2 2/2 0/0 1'],
  ['a lake', '1 3/LXL'],
])('none holds for %s', (_, file, format) => expect(holds(file, format)).toBe(false));
