// Runs test/vscode/api inside an extension host: desktop VS Code's where it can be had, else code-server's.
import path from 'node:path';
import { runTests } from '@vscode/test-electron';
import { profileFlags, startCodeServer } from '../../../scripts/code-server.mjs';
import { downloadDesktop, leaveElectronNodeMode } from '../../../scripts/desktop.mjs';
import { stageExtension } from '../../../scripts/package.mjs';
import { ROOT, runScript } from '../../../scripts/project.mjs';
import { launchBrowser } from './browser.mjs';
import { createProfile } from './profile.mjs';
import { bundleForExtensionHost, selectTests, temporaryOutFolder } from './suite.mjs';

/** A broken extension host never reports. */
const LONGEST_SILENCE = 120_000;

/** What code-server logs on every start. */
const CHATTER = /connection token|Creating a socket|reconnection-grace-time|builtin extensions|\[Service Worker\]/;

async function runOnDesktop(vscodeExecutablePath, paths, { profile, folder }) {
  console.log('API tests in desktop VS Code, under @vscode/test-electron');
  leaveElectronNodeMode();
  return runTests({ vscodeExecutablePath, ...paths, launchArgs: [folder, ...profileFlags(profile)] });
}

async function runOnCodeServer(paths, { profile, folder }) {
  const [{ name, origin }, browser] = await Promise.all([startCodeServer({ profile }), launchBrowser()]);
  console.log(`API tests in ${name}`);
  const remote = origin.replace('http:', 'vscode-remote:');
  const payload = JSON.stringify(Object.entries(paths).map(([key, file]) => [key, remote + encodeURI(file)]));
  const address = `${origin}/?folder=${encodeURIComponent(folder)}&payload=${encodeURIComponent(payload)}`;
  const page = await browser.newPage();

  return new Promise((resolve, reject) => {
    const watchdog = setTimeout(() => reject(new Error('The extension host stopped reporting.')), LONGEST_SILENCE);
    const log = (_level, parts) => {
      if (CHATTER.test(String(parts[0]))) return;
      watchdog.refresh();
      console.log(...parts);
    };
    Promise.all([page.exposeFunction('codeAutomationLog', log), page.exposeFunction('codeAutomationExit', resolve)])
      .then(() => page.goto(address))
      .catch(reject);
  }).finally(() => browser.close());
}

await runScript(async (pattern) => {
  const { files, grep } = selectTests('api', pattern);
  const extension = await stageExtension(temporaryOutFolder());
  // Inside the extension, so that the tests get the same `vscode` object as it does.
  const tests = path.join(extension, 'tests');
  await bundleForExtensionHost([path.join(ROOT, 'test/vscode/api/index.ts'), ...files], tests, grep);

  const paths = { extensionDevelopmentPath: extension, extensionTestsPath: path.join(tests, 'index.js') };
  const desktop = await downloadDesktop();
  return desktop ? runOnDesktop(desktop, paths, createProfile()) : runOnCodeServer(paths, createProfile());
});
