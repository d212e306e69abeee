import assert from 'node:assert/strict';
import { generatePuzzle } from '../../../src/api/generate';
import { eventually, workbench } from '../harness/ui.mjs';
import { EXAMPLE } from '../puzzles';

const widget = () => workbench.page.locator('.quick-input-widget');
const shows = (text: string) => widget().getByText(text).first().waitFor();

async function answer(question: string, text?: string) {
  await shows(question);
  const input = widget().locator('.quick-input-box input');
  if (text !== undefined) await input.fill(text);
  await input.press('Enter');
}

describe('Generating', () => {
  it('makes a grid from File > New File, past a refusal and a step back', async () => {
    // For its first seconds, a window answers this command with an error.
    await eventually(async () => {
      await workbench.page.keyboard.press('Escape');
      await workbench.runCommand('Create: New File...');
      await workbench.quickPicks.filter({ hasText: 'Flood-It Grid' }).click({ timeout: 2000 });
    });
    await workbench.pick('Random Grid');
    await answer('New Grid (1/3)', '3000');
    await answer('limit of 4,000,000 cells', '9');
    await shows('New Grid (2/3)');
    await widget().getByRole('button', { name: 'Back' }).click();
    await answer('New Grid (1/3)', '3x5');
    await answer('New Grid (2/3)');
    await answer('New Grid (3/3)', '7');
    const notice = await workbench.notification('Created: 3×5 grid of 6 colours. The seed is 7.');
    const expected = new TextDecoder().decode(
      generatePuzzle({ kind: 'grid', rows: 3, columns: 5, colours: 6, seed: 7 }),
    );
    await eventually(async () =>
      assert.equal((await workbench.editor.innerText()).replace(/\s/g, ''), expected.replace(/\s/g, '')),
    );
    await notice.getByRole('button', { name: 'Open Preview' }).click();
    await workbench.webview().locator('canvas[data-step]').waitFor();
  });

  it('makes grids to order past a refusal, and stops an order that is taking long [long]', async () => {
    const order = async (optimum: string, size: string, colours: string, count: string) => {
      await workbench.runAndPick('New Puzzle…', 'Grid with a Chosen Answer');
      await answer('Optimum:', optimum);
      await workbench.quickPicks.filter({ hasText: 'Greedy Loses' }).click();
      await answer('Leave it empty for', '2');
      await answer('No 2×2 grid takes more than 3 moves', size);
      await answer('How many colours?', colours);
      await answer('How many different grids?', count);
      await answer('Seed:', '1');
    };
    await order('30', '14', '6', '10000');
    const progress = await workbench.notification('of 10,000 done');
    await progress.getByRole('button', { name: 'Cancel' }).click();
    await progress.waitFor({ state: 'detached' });
    await order('7', '', '', '3');
    await shows('Save: 4×4 grids');
    await eventually(async () =>
      assert.match(await widget().locator('.quick-input-box input').inputValue(), /grids-4x4.txt$/),
    );
    await widget().getByRole('button', { name: 'OK' }).click();
    const notice = await workbench.notification('set of 3: 4×4 grids of 6 colours with an optimum of 7 moves');
    await notice.getByRole('button', { name: 'Solve' }).click();
    await workbench.notification('3 puzzles: 21 moves in total, proven optimal');
  });

  it('saves a lake that is too large to be untitled, and asks no seed for solid ice', async () => {
    await workbench.runAndPick('New Puzzle…', 'Random Lake');
    await answer('New Lake (1/3)', '10001x1');
    await workbench.quickPicks.filter({ hasText: 'Solid' }).click();
    await shows('Save: 10001×1 solid lake');
    await eventually(async () =>
      assert.match(await widget().locator('.quick-input-box input').inputValue(), /lake-10001x1.txt$/),
    );
    await widget().getByRole('button', { name: 'OK' }).click();
    await workbench.notification('Created: 10001×1 solid lake.');
    assert.equal(await workbench.read('lake-10001x1.txt'), `10001 1\nL\n${'X\n'.repeat(9999)}L\n`);
  });
});

describe('The walkthrough', () => {
  it('opens a sample and solves it', async () => {
    const { page } = workbench;
    await workbench.runCommand('Welcome: Open Walkthrough...');
    await workbench.quickPicks.filter({ hasText: 'Flood & Thaw' }).click();
    await page.getByRole('button', { name: 'Open the Sample Grid' }).last().click();
    await page.locator('.tab', { hasText: 'sample-grid.csv' }).waitFor();
    const solve = page.locator('.monaco-button', { hasText: 'Solve the Sample Grid' });
    await eventually(async () => {
      if (!(await solve.isVisible())) await page.getByText('Solve it, and watch the flood').click({ timeout: 2000 });
      await solve.click({ timeout: 2000 });
    });
    await workbench.notification('proven optimal. Saved as sample-grid.solution.csv');
    await page.locator('.getting-started-step .codicon.complete').nth(1).waitFor();
  });
});

describe('The Command Palette', () => {
  const offered = async () => {
    await workbench.page.keyboard.press('F1');
    await widget().locator('.quick-input-box input').fill('>Flood & Thaw: ');
    await shows('Flood & Thaw: New Puzzle…');
    const labels = await workbench.quickPicks.locator('.label-name').allInnerTexts();
    await workbench.page.keyboard.press('Escape');
    return labels.flatMap((label) => /^Flood & Thaw: (.*)/.exec(label)?.[1] ?? []).sort();
  };

  it('offers only what applies: with no file, with a puzzle, and once it is solved', async () => {
    const always = ['Check Solution', 'New Puzzle…', 'Save Printable Sheet…', 'Solve Folder', 'Try a Sample…'];
    const offers = (...more: string[]) =>
      eventually(async () => assert.deepEqual(await offered(), [...always, ...more].sort()));
    await offers('Judge Programs…');
    workbench.write('grid.csv', EXAMPLE);
    await workbench.open('grid.csv');
    const withPuzzle = ['Open Preview to the Side', 'Solve', 'Toggle Annotations'];
    await offers(...withPuzzle);
    await workbench.runCommand('Flood & Thaw: Solve');
    await offers(...withPuzzle, 'Open Solution');
  });
});
