// Judges a class of two lake programs, of which the second is wrong.
import assert from 'node:assert/strict';
import { eventually, workbench } from '../harness/ui.mjs';

interface Words {
  readonly judgePrograms: string;
  readonly lakeOfSwans: string;
  readonly folderOfPuzzles: string;
  readonly runPrograms: string;
}

/** Ends when the table of marks is opening. `look` is called at each question. */
export async function judgeClass(words: Words, look = async () => {}) {
  workbench.write('2026/1.js', 'console.log(1)');
  workbench.write('2026/2.js', 'console.log(7)');
  workbench.write('3/1.txt', '1 3\nLXL\n');
  await workbench.explorerItem('3'); // or its row may arrive later, and move the other under the pointer
  await workbench.rightClick('2026', words.judgePrograms);
  for (const choice of [words.lakeOfSwans, words.folderOfPuzzles]) {
    await workbench.quickPicks.locator('.label-name', { hasText: choice }).waitFor();
    await look();
    await workbench.pick(choice);
  }
  await workbench.pick('3');
  await acceptFileDialog(/3.$/);
  await workbench.dialog.waitFor();
  await look();
  await workbench.dialog.getByRole('button', { name: words.runPrograms }).click();
}

/** Confirms a file dialog, once it offers that path. */
export async function acceptFileDialog(offered: RegExp) {
  const picker = workbench.page.locator('.quick-input-widget');
  await eventually(async () => assert.match(await picker.locator('.quick-input-box input').inputValue(), offered));
  // The dialog ignores a click while it is listing a folder.
  await eventually(async () => {
    if (await picker.isVisible()) await picker.getByRole('button', { name: 'OK' }).click({ timeout: 2000 });
    await picker.waitFor({ state: 'hidden', timeout: 2000 });
  });
}
