import assert from 'node:assert/strict';
import { eventually, workbench } from '../harness/ui.mjs';

/** It is right on the lake that a new case starts as. */
const HANGS_ON_TINY_LAKES = `const fs = require('fs');
if (fs.readFileSync(0, 'utf8').startsWith('2 4')) console.log(1);
else setInterval(() => fs.writeFileSync('hangs', ''), 100);`;

describe('Judge This Program', () => {
  const results = () => workbench.page.locator('.part.panel');
  const prints = (answer: string) => `const fs = require('fs');
const hasTwoColours = /1/.test(fs.readFileSync('input.txt', 'utf8'));
fs.writeFileSync('out.csv', hasTwoColours ? ${answer} : '');`;

  it('asks once, shows expected and got beside the case, and runs the failed case again', async () => {
    workbench.write('flood.js', prints("'7'"));
    await workbench.rightClick('flood.js', 'Judge This Program');
    await workbench.quickPicks.filter({ hasText: 'Any moves that flood' }).click();
    for (const step of [2, 3, 4, 5, 6]) {
      await workbench.page.locator('.quick-input-title', { hasText: `(${step}/6)` }).waitFor();
      await workbench.page.keyboard.press('Enter');
    }
    const notice = await workbench.notification('It fails on a grid of 2×2. Wrong');
    // VS Code opens the results by itself too, but not in a window's first seconds.
    await notice.getByRole('button', { name: 'Show Results' }).click();
    assert.deepEqual(JSON.parse(await workbench.read('.vscode/settings.json'))['floodthaw.programs'], {
      'flood.js': { kind: 'grid', input: 'input.txt', output: 'out.csv' },
    });
    await workbench.webview().getByText('2×2, 2 colours').first().waitFor();
    await results()
      .getByRole('treeitem', { name: /^Wrong:/ })
      .click();
    await eventually(async () =>
      assert.deepEqual(await results().locator('.monaco-diff-editor .view-line').allInnerTexts(), ['1', '7']),
    );

    workbench.write('flood.js', prints('oops'));
    await workbench.runCommand('Test: Rerun Failed Tests');
    await workbench.notification('Crashed: ReferenceError on line 3');
    workbench.write('flood.js', prints("'1'"));
    await workbench.runCommand('Test: Rerun Failed Tests');
    await workbench.notification('Passed: 1 accepted');
  });

  it('takes a case and limits of the user’s, and does not pass a run that is stopped [long]', async () => {
    const setup = async () =>
      JSON.parse(await workbench.read('.vscode/settings.json'))['floodthaw.programs']['lake.js'];
    const row = (name: RegExp) => workbench.page.locator('.test-explorer').getByRole('treeitem', { name });
    const answer = async (step: string, text: string) => {
      await workbench.page.locator('.quick-input-title', { hasText: step }).waitFor();
      await workbench.page.locator('.quick-input-box input').fill(text);
      await workbench.page.keyboard.press('Enter');
    };
    workbench.write('lake.js', HANGS_ON_TINY_LAKES);
    workbench.write('.vscode/settings.json', JSON.stringify({ 'floodthaw.programs': { 'lake.js': { kind: 'lake' } } }));
    await workbench.runCommand('Testing: Focus on Test Explorer View');

    await workbench.chooseFromMenu(row(/^lake\.js/), 'Add Test Cases…');
    await workbench.quickPicks.filter({ hasText: 'Write a new lake' }).click();
    await workbench.notification('lake.js is now judged on lake-case-1.txt too');
    await workbench.chooseFromMenu(row(/^lake\.js/), 'Change Judge’s Limits…');
    await answer('(1/2)', '600');
    await answer('(2/2)', '300');
    await workbench.read('hangs');
    assert.deepEqual(await setup(), { kind: 'lake', cases: ['lake-case-1.txt'], limit: 600, memory: 300 });

    await workbench.page
      .locator('.part.sidebar')
      .getByRole('button', { name: /^Cancel Test Run/ })
      .click();
    await row(/^lake\.js \(Errored\)/).waitFor();
    for (const parent of [/^lake\.js/, /^Your cases \(Passed\)/]) {
      if ((await row(parent).getAttribute('aria-expanded')) === 'false')
        await row(parent).locator('.monaco-tl-twistie').click();
    }
    await workbench.chooseFromMenu(row(/^lake-case-1\.txt/), 'Remove Case');
    await eventually(async () => assert.deepEqual(await setup(), { kind: 'lake', limit: 600, memory: 300 }));
  });
});
