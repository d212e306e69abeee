import assert from 'node:assert/strict';
import { eventually, workbench } from '../harness/ui.mjs';
import { EXAMPLE, EXAMPLE_SOLUTION } from '../puzzles';

const button = (name: string) => workbench.webview().getByRole('button', { name, exact: true });
const column = (name: string) => workbench.webview().locator(`tbody .${name}`).allTextContents();

async function saveAs(name: string) {
  const input = workbench.page.locator('.quick-input-box input');
  await eventually(async () => assert.match(await input.inputValue(), /scores\.csv$/));
  await input.fill(workbench.path(name));
  await input.press('Enter');
}

describe('Scoring answers', () => {
  it('asks for a class’s puzzle, opens a row’s check, and exports the table', async () => {
    const odd = process.platform === 'win32' ? '=b&amp;.txt' : '=b<img src=x>.txt';
    workbench.write('grid.csv', EXAMPLE);
    workbench.write('class/ann.txt', EXAMPLE_SOLUTION);
    workbench.write(`class/${odd}`, '2\n0\n1\n2\n0\n');
    await workbench.rightClick('class', 'Check Solution');
    await workbench.quickPicks.filter({ hasText: 'grid.csv' }).click();
    await eventually(async () => assert.deepEqual(await column('mistake'), ['Move 1: play 0, not 2', '']));
    await button('Export CSV…').click();
    await saveAs('scores.csv');
    assert.match(await workbench.read('scores.csv'), /"class\/ann\.txt","valid",4,4,4,0,/);
    await button(odd).click();
    await workbench.page.locator('.codelens-decoration', { hasText: 'Move 1: play 0, not 2' }).waitFor();
  });

  it('shows every row of a table that takes several turns to word', async () => {
    workbench.write('lakes.txt', '1 3\nLXL\n\n'.repeat(600));
    workbench.write('days.txt', `${'1\n'.repeat(599)}2\n`);
    await workbench.rightClick('lakes.txt', 'Check Solution');
    await workbench.pick('Score Several Answers…');
    await workbench.pick('days.txt');
    await workbench.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await eventually(async () => assert.deepEqual(await column('status'), [...Array(599).fill('valid'), 'wrong']));
  });
});
