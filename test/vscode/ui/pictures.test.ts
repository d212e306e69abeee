import assert from 'node:assert/strict';
import axe from 'axe-core';
import { PNG } from 'pngjs';
import { seededRandom } from '../../../src/api/generate';
import type { Pixels } from '../../../src/core/pictures/pixels';
import { boardInPicture } from '../../../src/host/pictures';
import { Canvas, cellBox, draw, pattern, PLAIN, randomGame } from '../../unit/pictures/screenshots';
import { eventually, workbench } from '../harness/ui.mjs';
import { PreviewPage } from './preview-page';

const NAMES = ['purple', 'yellow', 'red', 'pink', 'blue', 'green'];
const GAME = randomGame(seededRandom(1), 8, 10, 6);
const STYLE = { ...PLAIN, cellWidth: 30, cellHeight: 30 };

const pngOf = (pixels: Pixels) => PNG.sync.write({ ...pixels, data: Buffer.from(pixels.data) } as PNG);
const csvOf = (cells: readonly unknown[], columns: number) =>
  cells.map((cell, at) => `${cell}${(at + 1) % columns ? ',' : '\n'}`).join('');

const page = () => workbench.webview();
const says = (text: string) => page().getByText(text).waitFor();
const field = (name: string) => page().getByRole('spinbutton', { name });
const button = (name: string) => page().getByRole('button', { name });

function showsCounts(...counts: number[]) {
  const shown = () => Promise.all(['Rows', 'Columns', 'Colours'].map((name) => field(name).inputValue()));
  return eventually(async () => assert.deepEqual((await shown()).map(Number), counts));
}

/** Hands the page a file as the system does. */
function give(how: 'paste' | 'drop', bytes: Buffer) {
  return page()
    .locator('body')
    .evaluate(
      (body, [how, base64]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], 'image.png'));
        const options = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
        body.dispatchEvent(how === 'paste' ? new ClipboardEvent(how, options) : new DragEvent(how, options));
      },
      [how, bytes.toString('base64')],
    );
}

/** Between two places in the picture's own pixels. */
async function drag({ width }: Pixels, ...places: [number, number][]) {
  const shown = (await page().locator('svg.picture').boundingBox())!;
  const { mouse } = workbench.page;
  for (const [at, [x, y]] of places.entries()) {
    await mouse.move(shown.x + (x * shown.width) / width, shown.y + (y * shown.width) / width, { steps: 2 });
    await (at === 0 ? mouse.down() : mouse.up());
  }
}

describe('A board from a picture', () => {
  it('is shown, corrected, and only then solved', async () => {
    const marked = draw(GAME, STYLE).paint(cellBox(STYLE, 0, 0), (x, y) => Math.hypot(x, y) < 0.72 && [0, 0, 0]);
    workbench.write('shot.png', pngOf(marked));
    await workbench.rightClick('shot.png', 'Read Grid from Picture');
    await says('The cell with a cross is not clear.');
    await showsCounts(8, 10, 7);

    await page().locator('body').evaluate(axe.source);
    const { violations } = await page()
      .locator('body')
      .evaluate(() => globalThis.axe.run());
    assert.deepEqual(
      violations.filter(({ impact }) => impact === 'serious' || impact === 'critical'),
      [],
    );

    await button('red').click();
    await says('Compare the board with the picture');
    // The corrections outlast a visit to another tab.
    workbench.write('notes.md', 'Notes');
    await workbench.open('notes.md');
    await workbench.page.locator('.tab', { hasText: 'Grid from shot.png' }).click();
    await says('Compare the board with the picture');
    await page().locator('svg.board').press('ArrowDown');
    await page().locator('svg.board').press('ArrowDown');
    await page().locator('svg.board').press('2');
    await says(`Row 2, column 1 is ${NAMES[GAME.cells[1]]}.`);

    await button('Solve').click();
    await new PreviewPage().says('proven optimal');
    await workbench.page.locator('.tab', { hasText: /^grid-8x10\.csv/ }).click();
    await workbench.page.keyboard.press('ControlOrMeta+S');
    const cells = GAME.cells.with(0, 2).with(10, GAME.cells[1]);
    const named = cells.map((colour) => NAMES[colour]);
    assert.match(await workbench.read('grid-8x10.solution.csv'), /^([a-z]+\n)+$/);
    const [legend, ...rows] = (await workbench.read('grid-8x10.csv')).split('\n');
    assert.match(legend, /^# Colours: red #dc4a20/);
    assert.equal(rows.join('\n'), csvOf(named, 10));
  });

  it('is pasted or dropped, and its frame, size and colours are changed and outlast a reload [long]', async () => {
    await workbench.runAndPick('New Puzzle…', 'Grid from a Picture');
    await says('Paste a screenshot');
    await give('drop', Buffer.from('1,2\n2,1\n'));
    await says('This is not a PNG or JPEG picture.');
    await give('drop', pngOf(new Canvas(200, 200)));
    await says('No board was found.');
    assert.equal(await button('Solve').count(), 0);

    const picture = draw(GAME, STYLE);
    await give('paste', pngOf(picture));
    await showsCounts(8, 10, 6);
    await field('Colours').fill('5');
    await field('Colours').press('Enter');
    await showsCounts(8, 10, 5);

    // A rough box around the first six rows.
    await drag(picture, [30, 38], [380, 53 + 6 * 30]);
    await showsCounts(6, 10, 6);
    await drag(picture, [353, 53 + 6 * 30], [353, 53 + 8 * 30]);
    await says('The size of the board is uncertain.');
    await field('Rows').fill('8');
    await field('Rows').press('Enter');
    await says('Compare the board with the picture');
    await showsCounts(8, 10, 6);

    await field('Colours').fill('5');
    await field('Colours').press('Enter');
    await showsCounts(8, 10, 5);
    await workbench.reload();
    await showsCounts(8, 10, 5);
  });

  for (const [rows, columns, colours] of [
    [14, 14, 6],
    [9, 30, 12],
    [50, 50, 4],
  ]) {
    it(`reads back from the PNG that the preview of a ${rows}×${columns} grid saves`, async () => {
      const game = randomGame(seededRandom(rows), rows, columns, colours);
      const preview = await PreviewPage.open(`own-${rows}.csv`, csvOf(game.cells, columns));
      const board = boardInPicture(await preview.save('Save frame as PNG', `own-${rows}-step-0.png`), {});
      assert.deepEqual('error' in board ? board : [board.doubts, pattern(board)], [[], pattern(game)]);
    });
  }
});
