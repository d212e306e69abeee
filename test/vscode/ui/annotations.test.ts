import assert from 'node:assert/strict';
import { floodColour, inkOn } from '../../../src/core/puzzles/palette';
import { eventually, workbench } from '../harness/ui.mjs';
import { PreviewPage } from './preview-page';

const DECORATION = '[class*="TextEditorDecorationType"]';
const css = (colour) => `rgb(${colour.join(', ')})`;
const text = () => workbench.page.locator('.editor-instance .monaco-editor').first();
const lens = (title: string) => workbench.page.locator('.codelens-decoration', { hasText: title });
const press = (key: string) => workbench.page.keyboard.press(key);

/** The colours behind the text. */
const tints = () =>
  text()
    .locator(`.view-overlays ${DECORATION}`)
    .evaluateAll((all) => [...new Set(all.map((each) => getComputedStyle(each).backgroundColor))])
    .then((colours) => colours.filter((colour) => colour.startsWith('rgb(')).sort());

/** The labels that lie over cells, line by line. */
const labels = () =>
  text()
    .locator('.view-line')
    .evaluateAll((lines) =>
      lines.map((line) =>
        [...line.querySelectorAll('span')]
          .map((span) => ({ label: getComputedStyle(span, '::before').content, x: span.getBoundingClientRect().x }))
          .filter(({ label }) => /\d/.test(label)),
      ),
    );

describe('Annotations', () => {
  it('tint a grid, and step with its preview', async () => {
    const preview = await PreviewPage.openSolved();
    const palette = [0, 1, 2].map((colour) => floodColour(colour, 3));
    await lens('4×4, 3 colours · 4 moves').waitFor();
    await eventually(async () => assert.deepEqual(await tints(), palette.map(css).sort()));

    await text()
      .locator('.view-line')
      .nth(1)
      .click({ position: { x: 3, y: 8 } });
    await press('Alt+.');
    await preview.reaches(1);
    await lens('Move 1 of 4').getByTitle('Next step').click();
    await preview.reaches(2);
    await preview.press('End');
    await lens('Move 4 of 4').waitFor();
    await eventually(async () => assert.deepEqual(await tints(), [css(palette[1])]));
    const firstCell = text().locator(`.view-line ${DECORATION}`).first();
    assert.equal(await firstCell.evaluate((cell) => getComputedStyle(cell).color), css(inkOn(palette[1])));

    await firstCell.hover({ position: { x: 2, y: 8 } });
    await workbench.page.locator('.monaco-hover', { hasText: /Row 1, column 1.*Flooded from the start/s }).waitFor();
  });

  it('write each day on a lake, in aligned columns, and go with the toggle', async () => {
    workbench.write('lake.txt', `2 13\nL${'X'.repeat(12)}\nL.${'X'.repeat(11)}\n`);
    await workbench.open('lake.txt');
    await workbench.page.locator('.statusbar-item', { hasText: 'Day 0 · last thaw on day 12' }).waitFor();
    await press('Alt+m');
    await eventually(async () => {
      const [first, second] = (await labels()).filter((line) => line.length > 0).sort((a, b) => b.length - a.length);
      assert.deepEqual([first.at(-1).label, second.at(-1).label], ['"12"', '"11"']);
      assert.ok(Math.abs(first.at(-1).x - second.at(-1).x) < 1);
    });

    await workbench.changeSettings({ 'floodthaw.annotations': false });
    await eventually(async () => assert.equal(await text().locator(DECORATION).count(), 0));
    await lens('2×13 lake').waitFor({ state: 'hidden' });
  });
});
