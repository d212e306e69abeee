// One file under several spellings. `npm run test:wine` runs these on a disk that ignores case.
import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { URI } from 'vscode-uri';
import { commonFolder, pathFrom } from '../../../src/api/paths';
import { asLocalFile, caselessKeyOf } from '../../../src/editor/model/uris';
import { DISK_IGNORES_CASE } from '../../setup/system';
import { given, GRID, LONGER_MOVES, MOVES, owned, uriOf, Window } from './window';

test('a solution in another case is paired and followed just where the disk ignores case', async () => {
  given({ 'Étang.csv': GRID, 'étang.solution.csv': LONGER_MOVES });
  const { model, file } = new Window();
  const puzzle = await model.pairs.puzzleOf(file('étang.solution.csv'));
  let isHeard = false;
  owned(model.workspace.watch(file('Étang.csv'), () => (isHeard = true)));
  given({ 'étang.solution.csv': MOVES });
  expect([puzzle?.name, isHeard]).toEqual(DISK_IGNORES_CASE ? ['Étang.csv', true] : [undefined, false]);
});

test('a solution follows a rename that changes only the case', async () => {
  given({ 'grid.csv': GRID, 'grid.solution.csv': MOVES });
  // Wine keeps the old spelling on the disk, so that cannot show it.
  const rename = vi.spyOn(fs.promises, 'rename');
  onTestFinished(() => rename.mockRestore());
  expect(await new Window().rename('grid.csv', 'Grid.csv')).toEqual([]);
  expect(rename).toHaveBeenCalledWith(uriOf('grid.solution.csv').fsPath, uriOf('Grid.solution.csv').fsPath);
});

test('names that may be one file have one key, in any alphabet', () => {
  const keys = ['/Étang', '/étang', '/e\u0301tang', '/etang'].map((path) => caselessKeyOf(URI.file(path)));
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, false]);
});

test('a drive is one in either case', () => {
  expect(commonFolder(['/C:/work/a/1.csv', '/c:/work/b/2.csv'])).toBe('/c:/work');
  expect([pathFrom('/C:/work', '/c:/work/a/1.csv'), pathFrom('/c:/work', '/C:/work/a/1.csv')]).toEqual([
    'a/1.csv',
    'a/1.csv',
  ]);
});

test('the desktop’s storage keeps the host of a network share', () => {
  const { fsPath } = asLocalFile(URI.parse('vscode-userdata://school/homes%24/ann/globalStorage'));
  expect(fsPath.replaceAll('\\', '/')).toBe('//school/homes$/ann/globalStorage');
});
