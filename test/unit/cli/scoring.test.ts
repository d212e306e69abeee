import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { randomRows } from '../flood/grids';
import { LAKES } from './boards';
import { CLI, cwd, given, GRID, jsonLines, LAKE, MOVES, read, run } from './command';

const LONGER = '2\n0\n1\n2\n0\n';
const STRIPES = '0,0,0,0\n1,1,1,1\n2,2,2,2\n0,0,0,0\n';
const CONTEST = {
  'p/4x4.csv': GRID,
  'p/input3.txt': LAKE,
  'p/stripes.csv': STRIPES,
  'v1/4x4.out': LONGER,
  'v1/output3.txt': '1\n',
  'v1/stripes.txt': '1,2,0\n',
  'v2/4X4.solution.csv': MOVES,
  'v2/output3.txt': '2\n',
  'v2/stray.txt': 'Hello',
};

const onPosix = test.skipIf(process.platform === 'win32');
const tree = () =>
  fs.readdirSync(cwd, { recursive: true }).map((name) => [name, fs.statSync(path.join(cwd, name)).mtimeMs]);

test('two folders of answers get one table with a total for each, and no file is touched', () => {
  given(CONTEST);
  const before = tree();
  const { status, stdout, stderr } = run('check', 'p', 'v1', 'v2');
  expect(stdout.replaceAll(path.sep, '/')).toMatchInlineSnapshot(`
    "Puzzle         Answer               Verdict   Result  Best  Proof   Excess  First mistake
    ─────────────  ───────────────────  ───────  ───────  ────  ──────  ──────  ─────────────
    p/4x4.csv      v1/4x4.out           valid    5 moves     4  proven      +1  Move 1: play 0, not 2
                   v2/4X4.solution.csv  valid    4 moves     4  proven       0
    p/input3.txt   v1/output3.txt       wrong      1 day                        Line 1: On day 1, ice still separates the swans. They first meet on day 2, at row 1, column 3.
                   v2/output3.txt       valid     2 days
    p/stripes.csv  v1/stripes.txt       valid    3 moves     3  proven       0
                   v2                   missing              3  proven
    ─────────────  ───────────────────  ───────  ───────  ────  ──────  ──────  ─────────────
    Total of 2     v1                   2 of 3   8 moves     7  proven      +1  1 optimal, 1 wrong
    Total of 2     v2                   2 of 3   4 moves     4  proven       0  1 optimal, 1 missing

    Valid: 4 of 6 answers. On the one grid that both solve, v2 takes 1 move fewer than v1: shorter on 1, longer on 0.
    "
  `);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^note: Skipped 1 file neither named .*stray\.txt\n$/)]);
  expect(tree()).toEqual(before);
});

test('a line of JSON agrees with the check of that answer alone, and the last has the totals', () => {
  given(CONTEST);
  const lines = jsonLines(run('check', 'p', 'v1', 'v2', '--json').stdout);
  const { problems, ...alone } = JSON.parse(run('check', lines[0].file, lines[0].solutionFile, '--json').stdout);
  expect(lines[0]).toMatchObject({ ...alone, set: 'v1', status: 'valid', excess: 1, mistake: { move: 1 } });
  expect(lines.map(({ status }) => status)).toEqual([
    'valid',
    'valid',
    'wrong',
    'valid',
    'valid',
    'missing',
    undefined,
  ]);
  expect(lines.at(-1).summary).toMatchObject({
    totals: [
      { set: 'v1', count: 3, valid: 2, wrong: 1, moves: 8, best: 7, excess: 1, optimal: 1 },
      { set: 'v2', count: 3, valid: 2, missing: 1, moves: 4, best: 4, excess: 0, optimal: 1 },
    ],
    skipped: [{ file: path.join('v2', 'stray.txt'), reason: 'unmatched' }],
  });
});

test('a class’s broken files each get a row that says what is wrong', () => {
  given({ 'g.csv': GRID, 'c/a': MOVES, 'c/b': '', 'c/c': '\0\x01\x02', 'c/d': '0\n9\n', 'c/e': '1\n'.repeat(2 ** 20) });
  const rows = parse(run('check', 'g.csv', 'c', '--csv').stdout, { columns: true, bom: true });
  expect(rows.map(({ status, remark }) => `${status}: ${remark}`)).toEqual([
    'valid: ',
    'unreadable: The file is empty.',
    expect.stringMatching(/^unreadable: /),
    expect.stringMatching(/^wrong: Line 2: Move 2 is 9/),
    expect.stringMatching(/^unreadable: The file is far too large/),
  ]);
});

test('an answer that fits no puzzle has a row, and its author’s total is not all valid', () => {
  given({ 'p/1.csv': GRID, 'p/2.csv': GRID, 'v/1.out': MOVES, 'v/2.out': MOVES, 'v/mine.txt': MOVES });
  const { status, stdout } = run('check', 'p', 'v');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^\? +v.mine\.txt +unpaired +It is named after no puzzle\.\n.*\nTotal of 2 +v +2 of 3 /m);
  expect(run('check', 'p', 'v', '--csv').stdout).toMatch(/^,,"v","v.mine\.txt","unpaired",/m);
});

test('an answer’s warning stands in its row beside its first mistake', () => {
  given({ 'g.csv': GRID, a: `${LONGER}0\n`, b: MOVES });
  expect(run('check', 'g.csv', 'a', 'b').stdout).toContain('Move 1: play 0, not 2. Move 6 gains nothing');
});

test('on a grid too large to prove, a row names the stretch where its answer loses most', () => {
  const rounds = Array.from({ length: 200 }, (_, move) => move % 6).join();
  given({ 'g.csv': randomRows(40, 40, 6, 1).join('\n'), a: rounds });
  const [row] = parse(run('check', 'g.csv', 'a', '--csv', '--time', '0.3').stdout, { columns: true });
  expect(Number(row.lower_bound)).toBeLessThan(Number(row.best));
  expect(row.remark).toMatch(/^Moves \d+ to \d+ lose about \d+/);
});

test('a collection has a row for each of its puzzles, and rows left over fail it', () => {
  given({ 'lakes.txt': LAKES, a: '2\n1\n0\n', b: '# mine\n2\n\n5\n', c: '2\n1\n0\n7\n' });
  const lines = jsonLines(run('check', 'lakes.txt', 'a', 'b', '--json').stdout).filter(({ set }) => set === 'b');
  expect(lines.map(({ index, status, problems }) => [index, status, problems[0]?.line])).toEqual([
    [1, 'valid', undefined],
    [2, 'missing', undefined],
    [3, 'wrong', 4],
  ]);
  expect(run('check', 'lakes.txt', 'a', 'c')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^c:4:1: error/),
  });
});

test('rows far down a long collection keep their own puzzles and lines', () => {
  const days = Array.from({ length: 700 }, (_, at) => 1 + (at % 3));
  const lakes = days.map((day) => `1 ${2 * day + 1}\nL${'X'.repeat(2 * day - 1)}L\n`).join('\n');
  given({ lakes, a: days.join('\n'), b: days.with(649, 9).join('\n') });
  const wrong = jsonLines(run('check', 'lakes', 'a', 'b', '--json').stdout).filter(({ valid }) => valid === false);
  expect(wrong).toMatchObject([{ set: 'b', index: 650, problems: [{ line: 650 }] }]);
});

onPosix('no file name becomes a formula, a new cell or an order to the terminal', () => {
  const names = ['=1+1', '+a', '-a', '@a', ' =a', '＝a', 'a;=b', 'a","=b', 'a\n=b', 'a\t=b', 'a\x1b[2J'];
  given({ 'g.csv': GRID, ...Object.fromEntries(names.map((name) => [name, MOVES])) });
  const { status, stdout } = run('check', '--csv', '--', 'g.csv', ...names);
  const rows = parse(stdout, { columns: true, bom: true });
  expect([status, rows.length, rows[0].answer, rows[0].moves]).toEqual([0, names.length, "'=1+1", '4']);
  expect(stdout.split(/[,;\t\r\n]/).filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell))).toEqual([]);
  expect(stdout + run('check', '--', 'g.csv', ...names).stdout).not.toContain('\x1b');
});

test.runIf(process.platform === 'linux')('an answer whose name is not UTF-8 is unreadable, and not missing', () => {
  given({ 'g.csv': GRID, 'c/ann.txt': MOVES });
  fs.writeFileSync(Buffer.concat([Buffer.from(cwd), Buffer.from('/c/josé.txt', 'latin1')]), MOVES);
  expect(run('check', 'g.csv', 'c').stdout).toMatch(/^c\/jos.\.txt +unreadable .*its name is not valid UTF-8/m);
});

onPosix('the file that the scores are going to is no answer', () => {
  given({ 'g.csv': GRID, 'a.txt': MOVES });
  const output = fs.openSync(path.join(cwd, 'scores.csv'), 'w');
  const { status } = spawnSync(process.execPath, [CLI, 'check', 'g.csv', '.', '--csv'], { cwd, stdio: [0, output, 2] });
  fs.closeSync(output);
  expect([status, parse(read('scores.csv')).length]).toEqual([0, 2]);
});

onPosix('Ctrl-C during the search still prints every verdict', () => {
  const rounds = Array.from({ length: 600 }, (_, move) => move % 6).join();
  given({ 'g.csv': randomRows(40, 40, 6, 1).join('\n'), a: rounds, b: '0' });
  // The signal comes as soon as the command listens for it.
  const interrupt = `process.on('newListener', (name) => name === 'SIGINT' && setImmediate(process.kill, process.pid, name))`;
  const command = ['--import', `data:text/javascript,${interrupt}`, CLI, 'check', 'g.csv', 'a', 'b', '--time', '3600'];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    cwd,
    encoding: 'utf8',
    timeout: 60_000,
    killSignal: 'SIGKILL',
  });
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringMatching(/^a +valid +600 moves.*\nb +wrong/m),
    expect.stringContaining('The search was stopped.'),
  ]);
});

test.each([
  ['p', 0, /Valid: 1 of 1 answer/],
  ['p v3', 2, /^v3: error: There is no such file or folder/],
  ['p other', 2, /other: error: No file is named after a puzzle/],
  ['other p', 2, /other: error: Nothing in this folder/],
  ['other/x.txt p other', 2, /not checked .* The puzzle has an error/],
  ['p -', 2, /Standard input cannot be scored/],
])('check %s exits with %i', (line, code, said) => {
  given({ 'p/a.csv': GRID, 'p/a.solution.csv': MOVES, 'other/x.txt': 'Hello' });
  const { status, stdout, stderr } = run('check', ...line.split(' '));
  expect([status, stdout + stderr]).toEqual([code, expect.stringMatching(said)]);
});
