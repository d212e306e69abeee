// Writes docs/images/, from the samples in a real VS Code.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { eventually } from '../test/vscode/harness/eventually.mjs';
import { openWorkbench } from '../test/vscode/harness/workbench.mjs';
import { ROOT, runScript } from './project.mjs';

const [GRID, LAKE] = ['grid-14x14.csv', 'lake-40x80.txt'];
const IMAGES = { 'flood.gif': animation, 'lake.png': meeting, 'review.png': review };
const SETTINGS = { 'breadcrumbs.enabled': false, 'editor.minimap.enabled': false };

await runScript(async () => {
  const workbench = await openWorkbench({ settings: SETTINGS, viewport: { width: 1560, height: 760 } });
  try {
    for (const [name, make] of Object.entries(IMAGES)) {
      const [file, bytes] = [path.join(ROOT, 'docs/images', name), await make(workbench)];
      fs.writeFileSync(file, bytes);
      console.log(`${file} (${Math.ceil(bytes.length / 1000)} kB)`);
      await workbench.reset();
    }
  } finally {
    await workbench.close();
  }
});

/** As the preview itself saves it. */
async function animation(workbench) {
  const preview = await openPreview(workbench, GRID, 'Dark');
  await preview.getByRole('button', { name: 'Solve' }).click();
  await workbench.notification('proven optimal');
  await preview.getByRole('button', { name: 'More' }).click();
  await preview.getByRole('menuitem', { name: 'GIF' }).click();
  const [name, input] = ['grid-14x14.gif', workbench.page.locator('.quick-input-box input')];
  await eventually(async () => {
    if (await input.isVisible()) await input.press('Enter', { timeout: 1000 });
    fs.accessSync(workbench.path(name));
  });
  await workbench.notification(`Saved ${name}`);
  return fs.readFileSync(workbench.path(name));
}

async function meeting(workbench) {
  const preview = await openPreview(workbench, LAKE, 'Light');
  const [day] = /\d+/.exec(await preview.locator('header').getByText('meet on day').innerText());
  await preview.getByRole('slider').fill(day);
  await preview.getByRole('slider').blur();
  await preview.locator(`canvas[data-step="${day}"]`).waitFor();
  return screenshot(workbench);
}

/** With no time to search, the command gives the greedy answer. */
async function review(workbench) {
  const solve = [path.join(ROOT, 'scripts/start.mjs'), 'solve', `samples/${GRID}`, '--time', '0', '--out'];
  execFileSync(process.execPath, [...solve, workbench.path('greedy.txt')], { cwd: ROOT });
  await addSample(workbench, GRID, 'Dark');
  await workbench.rightClick([GRID, 'greedy.txt'], 'Check Solution');
  await (await workbench.notification('more than the optimum')).getByRole('button', { name: 'Open Preview' }).click();
  await workbench.webview().getByText('lost moves').first().waitFor();
  return screenshot(workbench);
}

async function addSample(workbench, sample, theme) {
  await workbench.changeSettings({ 'workbench.colorTheme': `Default ${theme} Modern` });
  workbench.write(sample, fs.readFileSync(path.join(ROOT, 'samples', sample)));
}

async function openPreview(workbench, sample, theme) {
  await addSample(workbench, sample, theme);
  await workbench.rightClick(sample, 'Open Preview to the Side');
  const preview = workbench.webview();
  await preview.locator(`.vscode-${theme.toLowerCase()} canvas[data-step]`).waitFor();
  return preview;
}

async function screenshot({ page }) {
  await page.mouse.move(0, 0);
  return page.locator('.part.editor').screenshot({ style: '.notifications-toasts { display: none !important }' });
}
