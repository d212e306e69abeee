import assert from 'node:assert/strict';
import fs from 'node:fs';
import { eventually, workbench } from '../harness/ui.mjs';
import { EXAMPLE, EXAMPLE_SOLUTION, hardGrid } from '../puzzles';
import { PreviewPage } from './preview-page';

const tabs = () => workbench.page.locator('.part.editor .tab');
const tab = (title: string | RegExp) => tabs().filter({ hasText: title });
const titles = () => tabs().locator('.label-name').allInnerTexts();
const files = () => fs.readdirSync(workbench.folder).sort();
const noPreviewShows = () => workbench.page.locator('iframe.webview:visible').waitFor({ state: 'detached' });

async function rename(from: string, to: string) {
  await workbench.rightClick(from, 'Rename...');
  const input = workbench.page.locator('.explorer-folders-view input');
  await input.fill(to);
  await input.press('Enter');
  await workbench.read(to.replace('.csv', '.solution.csv'));
}

async function openWith(name: string, step = 0) {
  await workbench.rightClick(name, 'Open With...');
  await workbench.quickPicks.filter({ hasText: 'Flood & Thaw Preview' }).click();
  const preview = new PreviewPage();
  await preview.reaches(step);
  return preview;
}

describe('A renamed puzzle', () => {
  it('keeps its Open With preview, and the game in it', async () => {
    workbench.write('grid.csv', EXAMPLE);
    workbench.write('grid.solution.csv', EXAMPLE_SOLUTION);
    const preview = await openWith('grid.csv');
    await preview.press('2', '0');
    await preview.reaches(2);
    await rename('grid.csv', 'board.csv');
    await preview.says('board.csv', 'h1');
    await preview.showsGrid(EXAMPLE, '2\n0\n', 2);
    await eventually(async () => assert.deepEqual(await titles(), ['board.csv']));
  });

  it('keeps its solution, its proof and its hidden previews through a reload, and a rename after that [long]', async () => {
    // Its quick bound is below its optimum, so only what was stored can call it optimal.
    workbench.write('grid.csv', hardGrid(3, 12));
    workbench.write('notes.md', 'Notes');
    await workbench.rightClick('grid.csv', 'Solve');
    await workbench.notification('proven optimal');
    await workbench.rightClick('grid.csv', 'Open Preview to the Side');
    const preview = new PreviewPage();
    await preview.says('proven optimal');
    await preview.press('ArrowRight', 'ArrowRight', 'ArrowRight');
    await preview.reaches(3);
    await workbench.open('notes.md');
    await noPreviewShows();
    await openWith('grid.csv', 3);
    await preview.press('ArrowRight', 'ArrowRight');
    await preview.reaches(5);
    await workbench.open('notes.md');
    await noPreviewShows();

    await rename('grid.csv', 'board.csv');
    await eventually(async () =>
      assert.deepEqual((await titles()).sort(), ['Preview board.csv', 'board.csv', 'notes.md']),
    );
    await workbench.reload();
    // The badge shows that the extension is listening again.
    await (await workbench.explorerItem('board.csv')).locator('.monaco-icon-label[aria-label*="Solved"]').waitFor();
    await rename('board.csv', 'last.csv');
    await eventually(async () =>
      assert.deepEqual(
        await tab('.csv')
          .locator('.label-name')
          .allInnerTexts()
          .then((all) => all.slice(1)),
        ['last.csv'],
      ),
    );
    assert.deepEqual(files(), ['last.csv', 'last.solution.csv', 'notes.md']);
    for (const [title, step] of [
      [/^Preview/, 3],
      [/^last\.csv/, 5],
    ] as const) {
      await tab(title).click();
      await preview.reaches(step);
      await preview.says(/last\.csv.*proven optimal/s);
      assert.equal(await preview.frame.locator('.tag', { hasText: 'Not saved' }).isVisible(), false);
    }
  });
});

describe('An untitled puzzle', () => {
  async function answerDialog(offered: RegExp, name?: string) {
    const input = workbench.page.locator('.quick-input-box input');
    await eventually(async () => assert.match(await input.inputValue(), offered));
    if (!name) return input.press('Escape');
    await input.fill(workbench.path(name));
    await eventually(async () => {
      if (await input.isVisible()) await input.press('Enter', { timeout: 1000 });
      await input.waitFor({ state: 'hidden', timeout: 1000 });
    });
  }

  it('takes its preview and its solution along when it is saved', async () => {
    await workbench.runCommand('File: New Untitled Text File');
    await workbench.editor.click();
    await workbench.page.keyboard.insertText(EXAMPLE);
    await workbench.runCommand('Flood & Thaw: Open Preview to the Side');
    const preview = new PreviewPage();
    await preview.button('Solve').click();
    await answerDialog(/\.solution\.csv$/);
    await workbench.notification('It is not saved.');
    await preview.press('ArrowRight', 'ArrowRight');

    await workbench.page.locator('.editor-instance .view-line').first().click();
    await workbench.runCommand('File: Save As...');
    await answerDialog(/1,2,0,0/, 'mine.csv');
    await preview.says(/mine\.csv.*4 moves, proven optimal/s);
    await preview.showsGrid(EXAMPLE, EXAMPLE_SOLUTION, 2);
    assert.equal(await preview.frame.getByRole('alert').isVisible(), false);
    assert.equal(await workbench.read('mine.solution.csv'), EXAMPLE_SOLUTION);
  });

  it('is named after its size when it is new, and its notification follows it', async () => {
    workbench.write('grid-14x14.csv', 'mine');
    await workbench.runAndPick('New Puzzle…', 'Random Grid');
    for (const step of [1, 2, 3]) {
      await workbench.page.locator('.quick-input-widget').getByText(`New Grid (${step}/3)`).waitFor();
      await workbench.page.keyboard.press('Enter');
    }
    const notice = await workbench.notification('Created: 14×14 grid');
    await notice.hover(); // or it would hide by itself
    await tab('grid-14x14-2.csv').waitFor();
    await workbench.page.keyboard.press('ControlOrMeta+s');
    await workbench.read('grid-14x14-2.csv');
    await tabs().and(workbench.page.locator('.dirty')).waitFor({ state: 'detached' });
    await notice.getByRole('button', { name: 'Solve' }).click();
    await workbench.notification('Saved as grid-14x14-2.solution.csv');
    assert.equal(await workbench.read('grid-14x14.csv'), 'mine');
  });
});
