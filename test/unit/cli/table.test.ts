import { expect, test } from 'vitest';
import { hardGrid } from '../../vscode/puzzles';
import { given, GRID, LAKE, read, run } from './command';

const timeless = (text: string) => text.replace(/\d\.\d\d s/g, '0.00 s');

test('a folder is a table, whose total counts moves and says what it lacks', () => {
  const short = '0,1,2,3\n0,1,1\n0,1,2,3\n1,1,2,3\n';
  given({ 'g10.csv': GRID, 'g2.csv': GRID, 'g3.csv': short, '白鳥.txt': LAKE, 'notes.txt': 'hi' });
  const { status, stdout, stderr } = run('solve', '.');
  expect(timeless(stdout).split('\n')).toEqual([
    'Puzzle    Size                         Result  Proof               Time',
    '────────  ─────────────────────  ────────────  ──────────────  ────────',
    'g2.csv    4×4, 3 colours              4 moves  proven            0.00 s',
    'g3.csv                             not solved',
    'g10.csv   4×4, 3 colours              4 moves  proven            0.00 s',
    '白鳥.txt  1×5 lake                    2 days   proven            0.00 s',
    '────────  ─────────────────────  ────────────  ──────────────  ────────',
    'Total     3 of 4 files                8 moves  proven            0.00 s',
    '',
  ]);
  expect(stderr).toMatch(/Skipped 1 file .*: notes\.txt\ng3\.csv:2:6: error: Row 2/);
  expect(status).toBe(2);
});

test('the total adds up the moves written and the lower bounds', () => {
  given({ 'a.csv': hardGrid(1), 'b.csv': hardGrid(2) });
  const { stdout } = run('solve', 'a.csv', 'b.csv', '--time', '0');
  const [a, b, total] = [...stdout.matchAll(/(\d+) moves +at least (\d+)/g)].map(([, moves, least]) => [
    +moves,
    +least,
  ]);
  expect([a[0], b[0]]).toEqual(['a', 'b'].map((name) => read(`${name}.solution.csv`).split('\n').length - 1));
  expect(total).toEqual([a[0] + b[0], a[1] + b[1]]);
});

test('a solution that is not written is printed below its row', () => {
  given({ 'a.csv': GRID, 'a.solution.csv': 'notes', 'b.csv': GRID });
  expect(run('solve', '.').stdout).toMatch(/^a\.csv .* not saved\n {2}0,2,0,1\nb\.csv .* s\n─/m);
  expect(run('solve', '.', '--no-write').stdout.match(/ s\n {2}0,2,0,1\n/g)).toHaveLength(2);
});

test('a folder of one puzzle is a table too, and no name in it can steer the terminal', () => {
  given({ 'in/a\x9b2J.csv': GRID });
  expect(run('solve', 'in').stdout).toMatch(/a\\u009b2J\.csv {2}4×4[^]*Total +1 puzzle /);
});
