import assert from 'node:assert/strict';
import { floodColour } from '../../../src/core/puzzles/palette';
import { eventually, workbench } from '../harness/ui.mjs';
import { EXAMPLE, LAKE } from '../puzzles';
import { PreviewPage } from './preview-page';

const LONGER = '2\n0\n1\n2\n0\n';

const lens = (text) => workbench.page.locator('.codelens-decoration').getByText(text);
const pick = (name) => workbench.quickPicks.filter({ hasText: name }).click();

/** A style of the marks that stand before or after the moves, in the order of the text. */
const marks = (side: string, property: string) =>
  workbench.editor.locator('span[class*="TextEditorDecorationType"]').evaluateAll(
    (spans, [side, property]) =>
      spans
        .map((span) => ({ style: getComputedStyle(span, side), box: span.getBoundingClientRect() }))
        .filter(({ style }) => style.content !== 'none')
        .sort((a, b) => a.box.top - b.box.top || a.box.left - b.box.left)
        .map(({ style }) => style[property]),
    [side, property],
  );

describe('Checking a solution', () => {
  it('shows each move in the text and the preview, and finds the first mistake', async () => {
    workbench.write('grid.csv', EXAMPLE);
    workbench.write('grid.solution.csv', LONGER);
    await workbench.open('grid.solution.csv');
    await workbench.editor.getByText(/\+2\scells\s+75%\sflooded/).waitFor();
    const colours = [2, 0, 1, 2, 0].map((colour) => `rgb(${floodColour(colour, 3).join(', ')})`);
    await eventually(async () => assert.deepEqual(await marks('::before', 'backgroundColor'), colours));

    // Which it is depends on whether this window has solved the example before.
    await lens(/Compare with the Best|Find the Lost Moves/).click();
    await lens('Move 1: play 0, not 2').waitFor();
    const notice = await workbench.notification('1 more than the optimum');
    await notice.getByRole('button', { name: 'Open Preview' }).click();
    const preview = new PreviewPage();
    await preview.showsGrid(EXAMPLE, LONGER, 1);
    await workbench.page.locator('.view-line', { hasText: '62%' }).click();
    await preview.showsGrid(EXAMPLE, LONGER, 3);

    await workbench.runCommand('Flood & Thaw: Open Puzzle');
    await preview.says('4 moves, proven optimal');
    await preview.showsGrid(EXAMPLE);
  });

  it('checks a picked file from a puzzle, and captions every move of a long line', async () => {
    workbench.write('grid.csv', EXAMPLE);
    workbench.write('mine.txt', '0,0,0,0,0,2,0,1\n');
    await workbench.rightClick('grid.csv', 'Check Solution');
    await pick('mine.txt');
    await lens('Valid: 8 moves, 4 more than the optimum').waitFor();
    const captions = ['+1 12%', ...Array(4).fill('+0 12% · costs 1; play 2'), '+3 31%', '+7 75%', '+4 100%'];
    await eventually(async () => assert.deepEqual((await marks('::after', 'content')).map(JSON.parse), captions));
  });

  it('asks for the puzzle of an answer, and shows the day that it claims', async () => {
    workbench.write('lake.txt', LAKE);
    workbench.write('answer.txt', '1\n');
    await workbench.open('answer.txt');
    await workbench.runCommand('Flood & Thaw: Check Solution');
    await pick('lake.txt');
    await lens('Wrong: the swans meet on day 2, not 1').waitFor();
    await lens('Preview').click();
    await new PreviewPage().reaches(1);
  });
});
