// Opens a VS Code window with a .vsix installed, as a Playwright page.
import path from 'node:path';
import { _electron as electron } from 'playwright-core';
import { profileFlags, startCodeServer } from '../../../scripts/code-server.mjs';
import { downloadDesktop, installOnDesktop, leaveElectronNodeMode } from '../../../scripts/desktop.mjs';
import { writeFile } from '../../../scripts/project.mjs';
import { wantedEdition } from '../../../scripts/vscode-version.mjs';
import { launchBrowser, provideHangulFont } from './browser.mjs';
import { installedExtension, writeSettings } from './profile.mjs';

export async function openWindow(options) {
  const preferDesktop = wantedEdition() === 'desktop' || process.platform !== 'linux';
  const desktop = preferDesktop && (await downloadDesktop());
  return desktop ? openOnDesktop(desktop, options) : openInBrowser(options);
}

async function openInBrowser({ profile, folder, vsix, trust, viewport, scale, language, alter }) {
  const server = await startCodeServer({ profile, vsix, trust, language });
  alter?.(installedExtension(profile));
  if (language === 'ko') provideHangulFont();
  const browser = await launchBrowser();
  const context = await browser.newContext({ viewport, deviceScaleFactor: scale, locale: 'en-US' });
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const page = await context.newPage();
  page.on('dialog', (dialog) => dialog.accept()); // "Leave this page?" on a reload
  await page.goto(`${server.origin}/?folder=${encodeURIComponent(folder)}`);
  // code-server reads the user's settings only when the page loads, but it watches the machine's.
  const overrideSettings = (settings) =>
    writeFile(path.join(profile, 'data/Machine/settings.json'), JSON.stringify(settings));
  return { name: server.name, page, overrideSettings, close: () => browser.close().finally(server.stop) };
}

async function openOnDesktop(executablePath, { profile, folder, vsix, trust, viewport, language, alter }) {
  installOnDesktop(executablePath, profile, vsix);
  alter?.(installedExtension(profile));
  leaveElectronNodeMode();
  const flags = ['--skip-welcome', '--skip-release-notes', `--locale=${language}`];
  if (!trust) flags.push('--disable-workspace-trust');
  const app = await electron.launch({ executablePath, args: [folder, ...profileFlags(profile), ...flags] });
  const page = await app.firstWindow();
  await page.setViewportSize(viewport);
  const overrideSettings = (settings) => writeSettings(profile, settings);
  return { name: 'desktop VS Code', page, overrideSettings, close: () => app.close() };
}
