// A fresh VS Code profile and an empty workspace folder.
import fs from 'node:fs';
import path from 'node:path';
import { userFile } from '../../../scripts/code-server.mjs';
import { temporaryFolder, writeFile } from '../../../scripts/project.mjs';

/** Nothing pops up or moves by itself, and every menu and dialog is part of the page. */
const QUIET = {
  'chat.disableAIFeatures': true,
  'editor.cursorBlinking': 'solid',
  'explorer.compactFolders': false,
  'extensions.ignoreRecommendations': true,
  'files.autoSave': 'off',
  'files.simpleDialog.enable': true,
  'git.openRepositoryInParentFolders': 'never',
  'security.workspace.trust.startupPrompt': 'never',
  'telemetry.telemetryLevel': 'off',
  'update.mode': 'none',
  'window.dialogStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.titleBarStyle': 'custom',
  'workbench.reduceMotion': 'on',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
};

/** Settings that make VS Code load the extension's browser bundle. */
export const WEB_HOST = { 'remote.extensionKind': { 'floodthaw.floodthaw': ['web'] }, 'extensions.webWorker': true };

export function createProfile() {
  const home = temporaryFolder();
  const [profile, folder] = [path.join(home, 'profile'), path.join(home, 'puzzles')];
  fs.mkdirSync(folder);
  writeSettings(profile, {});
  return { profile, folder };
}

/** A pack that translates nothing. VS Code's own words stay in English, and extensions are told the language. */
export function writeLanguagePack(profile, language) {
  const vscode = path.join(profile, 'language-pack.json');
  writeFile(vscode, JSON.stringify({ contents: {} }));
  const extensions = [{ extensionIdentifier: { id: 'test.language-pack' }, version: '1.0.0' }];
  const pack = { hash: 'empty', extensions, translations: { vscode } };
  writeFile(path.join(profile, 'data/languagepacks.json'), JSON.stringify({ [language]: pack }));
}

/** The folder into which VS Code has unpacked the .vsix. */
export function installedExtension(profile) {
  const extensions = path.join(profile, 'extensions');
  const name = fs.readdirSync(extensions).find((each) => each.startsWith('floodthaw.'));
  return path.join(extensions, name);
}

export function writeSettings(profile, settings) {
  writeFile(userFile(profile, 'settings.json'), JSON.stringify({ ...QUIET, ...settings }));
}
