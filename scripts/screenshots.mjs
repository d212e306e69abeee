// Writes docs/images/, from the samples in a real VS Code. The arguments name the images; by default it makes them all.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { eventually } from '../test/vscode/harness/eventually.mjs';
import { openWorkbench } from '../test/vscode/harness/workbench.mjs';
import { ROOT, runScript } from './project.mjs';

const [GRID, LAKE] = ['grid-14x14.csv', 'lake-40x80.txt'];
const IMAGES = {
  'flood.gif': animation,
  'solve.png': solved,
  'lake.png': meeting,
  'review.png': review,
  'paint.png': painting,
  'picture.png': picture,
  'judge.png': judged,
};
const WINDOW = { width: 1560, height: 760 };
/** It leaves room for the README's commands on its first screen. */
const LOW_WINDOW = { ...WINDOW, height: 600 };
const SETTINGS = { 'breadcrumbs.enabled': false, 'editor.minimap.enabled': false };

await runScript(async (...names) => {
  const workbench = await openWorkbench({ settings: SETTINGS, viewport: WINDOW });
  try {
    for (const name of names.length > 0 ? names : Object.keys(IMAGES)) {
      const file = path.join(ROOT, 'docs/images', name);
      const bytes = await IMAGES[name](workbench);
      fs.writeFileSync(file, bytes);
      console.log(`${file} (${Math.ceil(bytes.length / 1000)} kB)`);
      await workbench.page.setViewportSize(WINDOW);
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

async function solved(workbench) {
  await workbench.page.setViewportSize(LOW_WINDOW);
  workbench.write(GRID, readSample(GRID));
  await workbench.open(GRID);
  const preview = await openPreview(workbench, GRID, 'Dark');
  await preview.getByRole('button', { name: 'Solve' }).click();
  await workbench.notification('proven optimal');
  await goToStep(preview, '9');
  await workbench.page.locator('.codelens-decoration', { hasText: 'Move 9' }).waitFor();
  return screenshot(workbench);
}

async function meeting(workbench) {
  const preview = await openPreview(workbench, LAKE, 'Light');
  const [day] = /\d+/.exec(await preview.locator('header').getByText('meet on day').innerText());
  await goToStep(preview, day);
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

async function painting(workbench) {
  await workbench.page.setViewportSize(LOW_WINDOW);
  const preview = await openPreview(workbench, 'grid-6x6.csv', 'Light');
  await preview.getByRole('button', { name: 'More' }).click();
  await preview.getByRole('menuitem', { name: 'Paint' }).click();
  await preview
    .getByText(/Optimum \d+, greedy/)
    .first()
    .waitFor();
  return screenshot(workbench);
}

async function picture(workbench) {
  await workbench.page.setViewportSize(LOW_WINDOW);
  await useTheme(workbench, 'Light');
  const rows = readSample(GRID).trim().split('\n');
  const address = await workbench.page.evaluate(drawGame, rows);
  workbench.write('shot.png', Buffer.from(address.split(',')[1], 'base64'));
  await workbench.rightClick('shot.png', 'Read Grid from Picture');
  await workbench.webview().getByText('Compare the board').waitFor();
  return screenshot(workbench);
}

/** A made-up game with round cells. It runs in the browser. */
function drawGame(rows) {
  const colours = ['#46b1e2', '#7e9d1e', '#dc4a20', '#f3f61d', '#605ca8', '#ed70a1'];
  const canvas = Object.assign(globalThis.document.createElement('canvas'), { width: 480, height: 520 });
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#1b2140';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = 'white';
  pen.font = '22px sans-serif';
  pen.fillText('Moves: 0 / 25', 32, 44);
  for (const [row, line] of rows.entries()) {
    for (const [column, colour] of line.split(',').entries()) {
      pen.fillStyle = colours[Number(colour)];
      pen.beginPath();
      pen.arc(45 + 30 * column, 85 + 30 * row, 13, 0, 2 * Math.PI);
      pen.fill();
    }
  }
  return canvas.toDataURL();
}

async function judged(workbench) {
  const { page } = workbench;
  await useTheme(workbench, 'Dark');
  workbench.write('swans.mjs', readSample('swans.mjs'));
  workbench.write('.vscode/settings.json', JSON.stringify({ 'floodthaw.programs': { 'swans.mjs': { kind: 'lake' } } }));
  await page.locator('.activitybar [aria-label^="Testing"]').first().waitFor();
  await workbench.rightClick('swans.mjs', 'Judge This Program');
  await (await workbench.notification('It fails on a lake')).getByRole('button', { name: 'Show Results' }).click();
  await workbench.webview().locator('canvas[data-step]').waitFor();
  await page.locator('.part.panel').getByText('classic mistake').first().waitFor();
  return screenshot(workbench, '.monaco-workbench');
}

function readSample(sample) {
  return fs.readFileSync(path.join(ROOT, 'samples', sample), 'utf8');
}

function useTheme(workbench, theme) {
  return workbench.changeSettings({ 'workbench.colorTheme': `Default ${theme} Modern` });
}

async function addSample(workbench, sample, theme) {
  await useTheme(workbench, theme);
  workbench.write(sample, readSample(sample));
}

async function openPreview(workbench, sample, theme) {
  await addSample(workbench, sample, theme);
  await workbench.rightClick(sample, 'Open Preview to the Side');
  const preview = workbench.webview();
  await preview.locator(`.vscode-${theme.toLowerCase()} canvas[data-step]`).waitFor();
  return preview;
}

async function goToStep(preview, step) {
  await preview.getByRole('slider').fill(step);
  await preview.getByRole('slider').blur();
  await preview.locator(`canvas[data-step="${step}"]`).waitFor();
}

async function screenshot({ page }, part = '.part.editor') {
  await page.mouse.move(0, 0);
  return page.locator(part).first().screenshot({ style: '.notifications-toasts { display: none !important }' });
}
