// Writes docs/images/, from the samples in a real VS Code.
import fs from 'node:fs';
import path from 'node:path';
import { openWorkbench } from '../test/vscode/harness/workbench.mjs';
import { ROOT, runScript } from './project.mjs';

/** `share` is how far through the run the picture is. Without it, a lake is shown on its meeting day. */
const SHOTS = [
  { image: 'flood.png', sample: 'grid-14x14.csv', theme: 'dark', share: 0.45, hasText: true },
  { image: 'lake.png', sample: 'lake-40x80.txt', theme: 'light' },
  { image: 'heat-map.png', sample: 'grid-100x100.csv', theme: 'dark', share: 0.5, layer: 'Heat map' },
];

const THEMES = { dark: 'Default Dark Modern', light: 'Default Light Modern' };
const SETTINGS = { 'breadcrumbs.enabled': false, 'editor.minimap.enabled': false, 'floodthaw.timeLimit': 2 };

await runScript(async () => {
  const workbench = await openWorkbench({ settings: SETTINGS, viewport: { width: 1560, height: 760 } });
  try {
    for (const shot of SHOTS) {
      await arrange(workbench, shot);
      const file = path.join(ROOT, 'docs/images', shot.image);
      await workbench.page.locator('.part.editor').screenshot({ path: file });
      console.log(`${file} (${Math.ceil(fs.statSync(file).size / 1000)} kB)`);
      await workbench.reset();
    }
  } finally {
    await workbench.close();
  }
});

async function arrange(workbench, { sample, theme, share, layer, hasText }) {
  await workbench.changeSettings({ 'workbench.colorTheme': THEMES[theme] });
  workbench.write(sample, fs.readFileSync(path.join(ROOT, 'samples', sample)));
  if (hasText) await workbench.open(sample);
  await workbench.rightClick(sample, 'Open Preview to the Side');
  const preview = workbench.webview();
  await preview.locator(`.vscode-${theme} canvas[data-step]`).waitFor();
  if (hasText) await widenPreview(workbench.page);
  await preview.getByRole('button', { name: 'Solve' }).click();
  const result = await (await workbench.notification('Open Solution')).innerText();
  await workbench.runCommand('Notifications: Clear All Notifications');
  if (layer) await preview.getByRole('button', { name: layer }).click();

  const scrubber = preview.getByRole('slider');
  const step = share ? Math.round(share * (await scrubber.getAttribute('max'))) : /(\d+) days/.exec(result)[1];
  await scrubber.fill(String(step));
  await scrubber.blur();
  await workbench.page.mouse.move(0, 0);
  await preview.locator(`canvas[data-step="${step}"]`).waitFor();
}

async function widenPreview(page) {
  const { x, y, width } = await page.locator('.editor-group-container').first().boundingBox();
  await page.mouse.move(x + width, y + 15);
  await page.mouse.down();
  await page.mouse.move(x + 320, y + 15);
  await page.mouse.up();
}
