import { expect, test } from 'vitest';
import { MOST_ROWS } from '../../../src/api/table';
import { costOf } from '../../../src/core/puzzles/solution';
import { describeSaving } from '../../../src/words/saving';
import { BRIEF, given, GRID, hardGrid, LAKE, owned, read, until, Window } from './window';

/** A grid in CSV as a square of digits, and such squares as one file. */
const squares = (...grids: string[]) => grids.map((grid) => grid.replaceAll(',', '')).join('\n');

const STRIPES = '0,0,0,0\n1,1,1,1\n2,2,2,2\n0,0,0,0\n';
const HALVES = '0,0,0,0\n0,0,0,0\n1,1,1,1\n1,1,1,1\n';
const THREE = squares(GRID, STRIPES, HALVES);
const ROWS = '0,2,0,1\n1,2,0\n1\n';

async function tableOf(window: Window, name: string) {
  const run = owned(window.model.followFolder([window.file(name)]));
  await run.settled();
  return run.table.rows.map(({ solution, trouble }) => [solution && costOf(solution), trouble?.is]);
}

test('a collection is solved in one process, into a row for each puzzle', async () => {
  given({ 'set.txt': THREE, 'lakes.txt': `${LAKE}1 3\nLXL\n` });
  const window = new Window();
  await window.solveAll(['set.txt', 'lakes.txt']);
  expect(read('set.txt.solution.csv')).toBe(ROWS);
  expect(read('lakes.txt.solution.csv')).toBe('days,meeting_row,meeting_column\n2,1,3\n1,1,2\n');
  expect(window.processes).toBe(1);
  expect(await tableOf(await window.reload(), 'set.txt')).toEqual([4, 3, 1].map((moves) => [moves, undefined]));
});

test('a broken puzzle keeps its row, and the others are solved', async () => {
  given({ 'set.txt': squares(GRID, STRIPES.replace('1,1,1,1', '1,?,1,1'), HALVES) });
  const window = new Window();
  await window.solve('set.txt');
  expect(read('set.txt.solution.csv')).toBe('0,2,0,1\n\n1\n');
  expect(await tableOf(window, 'set.txt')).toEqual([
    [4, undefined],
    [undefined, 'problem'],
    [1, undefined],
  ]);
  const view = await window.view('set.txt');
  expect(view.problems.map(({ range }) => range?.start.line)).toEqual([7]);
});

/** As large as a hard grid, with a band of each colour. */
const easyGrid = (bands: number) =>
  Array.from({ length: 40 }, (_, row) => `${Array(40).fill(Math.floor((row * bands) / 40))}\n`).join('');

async function stopInHardSearch(window: Window) {
  const [solve] = await window.begin(['set.txt']);
  await until(window.model.solving.onDidChange, () => solve.solution && costOf(solve.solution) > 10);
  solve.job.stop();
  await solve.ended;
  return read('set.txt.solution.csv')!.split('\n').slice(0, -1);
}

test('a search that was cut short is not saved beside missing rows, and the next run searches it again', async () => {
  given({ 'set.txt': squares(easyGrid(2), hardGrid(1), easyGrid(3)) });
  const window = new Window();
  expect(await stopInHardSearch(window)).toEqual(['1']);
  // Nor does the table offer to save it.
  expect(await tableOf(window, 'set.txt')).toEqual([1, undefined, undefined].map((moves) => [moves, undefined]));
  const next = await window.reload();
  const { collection } = await next.solve('set.txt', BRIEF);
  expect(collection?.done.seconds).toBeGreaterThanOrEqual(BRIEF.seconds);
  expect(read('set.txt.solution.csv')).toMatch(/^1\n[\d,]{50,}\n1,2\n$/);
});

test('a run that is carrying on can be stopped in its turn, and its earlier rows stay done', async () => {
  const grids = squares(easyGrid(2), hardGrid(1), easyGrid(3), hardGrid(2), easyGrid(4));
  given({ 'set.txt': grids, 'set.txt.solution.csv': '1\n\n1,2\n\n1,2,3\n' });
  const window = new Window();
  const rows = ['1', '', '1,2', '', '1,2,3'];
  expect([await stopInHardSearch(window), await stopInHardSearch(await window.reload())]).toEqual([rows, rows]);
});

test('a search that was cut short is saved if that completes the file', async () => {
  given({ 'set.txt': squares(easyGrid(2), hardGrid(1)) });
  expect((await stopInHardSearch(new Window())).map(Boolean)).toEqual([true, true]);
});

test('a collection that is renamed during its solve gets its rows under the new name', async () => {
  given({ 'set.txt': squares(easyGrid(2), hardGrid(1)) });
  const window = new Window();
  const [solve] = await window.begin(['set.txt']);
  await until(window.model.solving.onDidChange, () => solve.solution && costOf(solve.solution) > 10);
  await window.rename('set.txt', 'new.txt');
  solve.job.stop();
  await solve.ended;
  expect(read('set.txt.solution.csv')).toBeUndefined();
  expect(read('new.txt.solution.csv')).toMatch(/^1\n[\d,]{50,}\n$/);
});

test('a stopped run is carried on without searching its rows again', async () => {
  given({ 'set.txt': squares(hardGrid(1), easyGrid(2)) });
  const window = new Window();
  await window.solve('set.txt', BRIEF);
  const [row] = read('set.txt.solution.csv')!.split('\n');
  given({ 'set.txt': squares(hardGrid(1), easyGrid(2), easyGrid(3)) });
  // With these limits, a search of the hard grid would never end.
  await window.solve('set.txt');
  expect(read('set.txt.solution.csv')).toBe(`${row}\n1\n1,2\n`);
});

test('after a change of start cell, the question is about the whole file, and no row counts as solved', async () => {
  // The second grid's row fits either corner.
  const frame = '0,0,0,0\n0,1,1,0\n0,1,1,0\n0,0,0,0\n';
  given({ 'set.txt': squares(STRIPES, frame, HALVES) });
  const window = new Window();
  await window.solve('set.txt');
  const before = read('set.txt.solution.csv');
  window.start = 'bottom-right';
  expect((await tableOf(window, 'set.txt')).map(([moves]) => moves)).toEqual([undefined, undefined, undefined]);
  const { saving, found } = await window.solve('set.txt');
  expect([describeSaving(found!, saving!, 'out.csv'), read('set.txt.solution.csv')]).toEqual([
    'Not saved. out.csv holds 3 solutions from the start cell top-left.',
    before,
  ]);
  await window.model.saver.save(found!, saving.existing);
  expect(await tableOf(window, 'set.txt')).toEqual([3, 1, 1].map((moves) => [moves, undefined]));
});

test('someone else’s rows are kept if they are as good, and replaced only when the user agrees', async () => {
  const longer = ROWS.replace('\n1\n', '\n2,1\n');
  given({ 'set.txt': THREE, 'set.txt.solution.csv': ROWS.replaceAll(',', ' ') });
  const window = new Window();
  await window.solve('set.txt');
  expect(read('set.txt.solution.csv')).toBe(ROWS.replaceAll(',', ' '));

  given({ 'set.txt.solution.csv': longer });
  const { saving, found } = await window.solve('set.txt');
  expect([saving?.is, read('set.txt.solution.csv')]).toEqual(['contested', longer]);
  await window.model.saver.save(found!, saving.existing);
  expect(read('set.txt.solution.csv')).toBe(ROWS);
});

test('a puzzle that is put in during a solve gets no other puzzle’s row', async () => {
  given({ 'set.txt': squares(hardGrid(1), hardGrid(2)) });
  const window = new Window();
  const [solve] = await window.begin(['set.txt'], BRIEF);
  await until(window.model.solving.onDidChange, () => solve.collection);
  given({ 'set.txt': squares(hardGrid(3), hardGrid(1), hardGrid(2)) });
  await solve.ended;
  expect((await tableOf(window, 'set.txt')).map(([moves]) => moves > 0)).toEqual([false, true, true]);
});

test('a view shows one puzzle of a collection at a time, with the file’s own line numbers', async () => {
  given({ 'set.txt': THREE, 'set.txt.solution.csv': ROWS });
  const view = await new Window().view('set.txt');
  expect(view.collection?.statuses.map(({ part }) => part?.line)).toEqual([1, 6, 11]);
  expect([view.part?.index, view.shown?.moves]).toEqual([0, [0, 2, 0, 1]]);
  view.goTo({ step: 3, by: 'text' });
  await view.selectLine(8);
  await view.settled();
  expect([view.part?.index, view.shown?.moves, view.state.position?.step]).toEqual([1, [1, 2, 0], 0]);
  view.select(99);
  await view.settled();
  expect([view.part?.index, view.shown?.moves]).toEqual([2, [1]]);
});

test('the chosen reading outlasts a rename and a reload', async () => {
  given({ 'a.txt': '0110\n1001\n0011\n0101\n' });
  const window = new Window();
  expect((await window.status('a.txt')).part).toBeUndefined();
  await window.model.workspace.choose(window.file('a.txt').uri, { format: 'lines' });
  await window.rename('a.txt', 'b.txt');
  const next = await window.reload();
  expect(await next.status('b.txt')).toMatchObject({ format: 'lines', part: { count: 4 }, problems: [] });
  given({ 'a.txt': '0110\n1001\n0011\n0101\n' });
  expect((await next.status('a.txt')).part).toBeUndefined();
});

test('a collection that is longer than its table is solved and counted a page at a time [long]', async () => {
  // Lakes of 1 to 7 ice cells in a row, told apart by the water beside them. The last repeats the first.
  const count = MOST_ROWS + 201;
  const ice = (at: number) => 1 + ((at % (count - 1)) % 7);
  const tail = (at: number) => (at % (count - 1)).toString(2).replace(/0/g, 'X').replace(/1/g, '.');
  const lines = Array.from({ length: count }, (_, at) => `L${'X'.repeat(ice(at))}L${tail(at)}`);
  given({ 'set.txt': lines.map((line) => `1 ${line.length}\n${line}\n`).join('') });
  const days = lines.map((_, at) => Math.ceil(ice(at) / 2));
  const savedRows = () => read('set.txt.solution.csv')!.trimEnd().split('\n').slice(1);

  const window = new Window();
  const [solve] = await window.begin(['set.txt']);
  const run = owned(window.model.followFolder([window.file('set.txt')]));
  await solve.ended;
  await run.settled();
  expect(savedRows().map((row) => parseInt(row))).toEqual(days);
  expect(run.table.rows.map(({ solution }) => costOf(solution!))).toEqual(days.slice(0, MOST_ROWS));
  expect(run.table).toMatchObject({
    done: count,
    troubles: 0,
    isRunning: false,
    totals: { files: count, solved: count },
  });
  expect(solve.collection?.done.files).toBe(count);

  // The row that needs attention lies beyond those that are shown.
  given({
    'set.txt.solution.csv': read('set.txt.solution.csv')!
      .split('\n')
      .with(MOST_ROWS + 100, '')
      .join('\n'),
  });
  await run.settled();
  expect(run.table).toMatchObject({
    troubles: 1,
    firstTroubled: { index: MOST_ROWS + 100, trouble: { is: 'unsaved' } },
  });
  expect([run.table.totals.solved, run.table.unsolved.size]).toEqual([count - 1, 1]);
});
