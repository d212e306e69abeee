import assert from 'node:assert/strict';
import fs from 'node:fs';
import { fewestMoves } from '../../oracles/flood';
import { eventually, workbench } from '../harness/ui.mjs';
import { PreviewPage } from './preview-page';

type Cell = [row: number, column: number];

async function drag(preview: PreviewPage, from: Cell, to = from) {
  const { mouse } = workbench.page;
  const { x, y } = (await preview.board.boundingBox())!;
  const [start, end] = [(await preview.aimAt(...from)).position, (await preview.aimAt(...to)).position];
  await mouse.move(x + start.x, y + start.y);
  await mouse.down();
  await mouse.move(x + end.x, y + end.y);
  await mouse.up();
}

async function type(...keys: string[]) {
  for (const key of keys) await workbench.page.keyboard.press(key);
}

const text = () => workbench.page.locator('.editor-instance .view-lines');

function textIs(rows: string) {
  return eventually(async () => assert.equal((await text().innerText()).trim().split(/\s+/).join(' '), rows));
}

describe('Painting', () => {
  it('makes a grid from a blank board, solves it as it goes, and shares its undo with the text [long]', async () => {
    await workbench.runAndPick('New Puzzle…', 'Paint a Puzzle');
    await workbench.quickPicks.filter({ hasText: 'Starts as one colour' }).click();
    const question = workbench.page.locator('.quick-input-widget', { hasText: 'Paint a New Puzzle (2/2)' });
    await question.locator('.quick-input-box input').fill('3x4');
    await type('Enter');
    const preview = new PreviewPage();
    await preview.says('All one colour');

    await drag(preview, [0, 1], [2, 1]);
    await type('2');
    await drag(preview, [1, 2], [1, 3]);
    await type('3', 'ArrowDown', 'ArrowDown');
    await workbench.page.keyboard.down('Space');
    await type('ArrowLeft');
    await workbench.page.keyboard.up('Space');
    await textIs('0,1,0,0 0,1,2,2 0,1,3,3');
    const optimum = fewestMoves([
      [0, 1, 0, 0],
      [0, 1, 2, 2],
      [0, 1, 3, 3],
    ]);
    await preview.says(`Optimum ${optimum}, greedy 4`);

    await text().click();
    await type('ControlOrMeta+z');
    await textIs('0,1,0,0 0,1,2,2 0,1,0,0');
    await preview.button('Undo').click();
    await textIs('0,1,0,0 0,1,0,0 0,1,0,0');
    await type('ControlOrMeta+Shift+z', 'ControlOrMeta+s');
    await eventually(async () => assert.equal(await workbench.read('grid-3x4.csv'), '0,1,0,0\n0,1,2,2\n0,1,0,0\n'));
    await preview.says('Optimum 3, greedy 3');
    await workbench.page.locator('.editor-group-container.active .tab.active', { hasText: 'Preview' }).waitFor();
    await workbench.page.locator('.tab:not(.dirty)', { hasText: /^grid-3x4/ }).waitFor();
    await preview.button('Done painting').click();
    await preview.says('3 moves, proven optimal');
    assert(!fs.existsSync(workbench.path('grid-3x4.solution.csv')));
  });

  it('paints one lake of a UTF-16 file under Open With, with its text closed', async () => {
    const file = (second: string) => Buffer.from(`\ufeffÉtangs\r\n1 3\r\nlxl\r\n2 5\r\n${second}\r\n`, 'utf16le');
    workbench.write('lakes.txt', file('lxxxx\r\nxxxxl'));
    await workbench.rightClick('lakes.txt', 'Open With...');
    await workbench.quickPicks.filter({ hasText: 'Flood & Thaw Preview' }).click();
    const preview = new PreviewPage();
    await preview.button('Next puzzle').click();
    await preview.says('2×5 lake');
    await preview.choose('Paint');
    await preview.button('Ice').waitFor();
    await preview.says('The swans meet on day 2');

    await drag(preview, [1, 4], [0, 4]);
    await drag(preview, [0, 1], [0, 3]);
    await drag(preview, [1, 0]);
    await preview.says('The swans can already meet');
    await workbench.page.locator('.tab.dirty', { hasText: 'lakes.txt' }).waitFor();
    // Held keys come faster than the text is read again.
    await type('ControlOrMeta+z', 'u', 'u', 'r', 'r');
    await preview.button('Save').click();
    await eventually(() => assert.deepEqual(fs.readFileSync(workbench.path('lakes.txt')), file('l...l\r\nxxxx.')));
    await type('r', 'r');
    await preview.frame.getByRole('alert').filter({ hasText: 'There is no stroke to redo.' }).waitFor();
  });
});
