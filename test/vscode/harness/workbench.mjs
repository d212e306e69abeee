// A VS Code window with the packaged extension, driven the way a user drives it.
import fs from 'node:fs';
import path from 'node:path';
import { userFile } from '../../../scripts/code-server.mjs';
import { packageExtension } from '../../../scripts/package.mjs';
import { temporaryFolder, writeFile } from '../../../scripts/project.mjs';
import { eventually } from './eventually.mjs';
import { createProfile, writeLanguagePack, writeSettings } from './profile.mjs';
import { openWindow } from './window.mjs';

/** Housekeeping has keys of its own, which are quicker than the palette. */
const KEYS = {
  showFiles: ['Control+Alt+Shift+F1', 'workbench.files.action.refreshFilesExplorer'],
  discardEditor: ['Control+Alt+Shift+F2', 'workbench.action.revertAndCloseActiveEditor'],
  tidy: [
    'Control+Alt+Shift+F3',
    'workbench.action.closeAllGroups',
    'workbench.action.closePanel',
    'notifications.clearAll',
  ],
};

/** For a step that is retried as a whole. */
const BRIEFLY = { timeout: 2_000 };

let vsix;

/**
 * @param {object} [options]
 * @param {boolean} [options.trust] Turns workspace trust on, so that the folder opens in Restricted Mode.
 * @param {Record<string, unknown>} [options.settings] User settings, which outlast `reset`.
 * @param {{ width: number, height: number }} [options.viewport]
 * @param {number} [options.scale] Device pixels to a CSS pixel.
 * @param {string} [options.language] The display language, such as `ko`.
 * @param {(folder: string) => void} [options.alter] Changes the installed copy of the extension, before it is loaded.
 */
export async function openWorkbench({
  settings = {},
  viewport = { width: 1280, height: 800 },
  language = 'en',
  ...options
} = {}) {
  vsix ??= await packageExtension(temporaryFolder());
  const { profile, folder } = createProfile();
  const bindings = Object.values(KEYS).map(([key, ...commands]) => ({
    key: key.replace('Control', 'Ctrl').toLowerCase(),
    command: 'runCommands',
    args: { commands },
  }));
  writeFile(userFile(profile, 'keybindings.json'), JSON.stringify(bindings));
  writeSettings(profile, settings);
  if (language !== 'en') writeLanguagePack(profile, language);

  const window = await openWindow({ profile, folder, vsix, viewport, language, ...options });
  const workbench = new Workbench(window, { profile, folder, settings });
  await workbench.ready();
  return workbench;
}

export class Workbench {
  /** @type {import('playwright-core').Page} */
  page;
  /** @type {string} The workspace folder. */
  folder;
  /** @type {string} Holds VS Code's state, its logs included. */
  profile;
  /** @type {string} Which VS Code this is. */
  name;
  /** @type {() => Promise<void>} */
  close;

  #overrideSettings;
  #initialSettings;
  #changedSettings = {};
  #settingsRevision = 0;

  constructor({ page, name, close, overrideSettings }, { profile, folder, settings }) {
    Object.assign(this, { page, name, close, profile, folder });
    this.#initialSettings = settings;
    this.#overrideSettings = overrideSettings;
  }

  /** @param {string} name Relative to the workspace folder, with forward slashes, as in every method. */
  path(name) {
    return path.join(this.folder, name);
  }

  write(name, content) {
    writeFile(this.path(name), content);
  }

  /** Waits for the file to exist. */
  read(name) {
    return eventually(() => fs.readFileSync(this.path(name), 'utf8'));
  }

  /** The file's row in the Explorer, with the folders above it expanded. */
  async explorerItem(name) {
    const rows = this.page.locator('.explorer-folders-view');
    const steps = name.split('/');
    const row = (depth) =>
      rows.locator(`[aria-level="${depth + 1}"]`).filter({ has: this.page.getByText(steps[depth], { exact: true }) });
    await eventually(async () => {
      for (const depth of steps.keys()) {
        if (!(await row(depth).isVisible())) await this.#press(KEYS.showFiles);
        await row(depth).waitFor(BRIEFLY);
        if (depth < steps.length - 1 && (await row(depth).getAttribute('aria-expanded', BRIEFLY)) === 'false') {
          await row(depth).click(BRIEFLY);
        }
      }
    });
    return row(steps.length - 1);
  }

  /** Opens the file from the Explorer, ready for typing. */
  async open(name) {
    const group = this.page.locator('.editor-group-container.active', {
      has: this.page.locator('.editor-instance:focus-within'),
    });
    await eventually(async () => {
      await (await this.explorerItem(name)).dblclick(BRIEFLY);
      await group.locator('.tab.active', { hasText: path.basename(name) }).waitFor(BRIEFLY);
    });
  }

  /** The text of the active editor. */
  get editor() {
    return this.page.locator('.editor-group-container.active .editor-instance .view-lines');
  }

  /**
   * Right-clicks in the Explorer and chooses `item`.
   * @param {string | string[]} names Several are selected together.
   * @param {string | RegExp} item
   */
  async rightClick(names, item) {
    const rows = [];
    for (const name of [names].flat()) rows.push(await this.explorerItem(name));
    if (rows.length > 1) {
      await this.#press(KEYS.showFiles);
      await this.page.keyboard.press('Escape'); // drops the selection
      for (const row of rows) await row.click({ modifiers: ['ControlOrMeta'] });
    }
    await this.chooseFromMenu(rows[0], item);
  }

  /** Right-clicks any locator and chooses `item`, reopening the menu until it is there. */
  async chooseFromMenu(target, item) {
    const entry = this.#menu.getByRole('menuitem').filter({ has: this.page.getByText(item, { exact: true }) });
    await eventually(async () => {
      await this.#openMenu(target);
      await entry.click({ delay: 150, ...BRIEFLY }); // a menu ignores an instant click
      await this.#menu.waitFor({ state: 'hidden', ...BRIEFLY });
    });
  }

  /** The labels in a locator's context menu. */
  async menuItems(target) {
    await this.#openMenu(target);
    const labels = await this.#menu.locator('.action-label:not(.separator)').allInnerTexts();
    await this.page.keyboard.press('Escape');
    return labels;
  }

  /** @param {string} title As the palette shows it, such as "View: Close Editor". */
  async runCommand(title) {
    const input = this.page.locator('.quick-input-widget .quick-input-box input');
    // The whole label must match, since the highlighted part of "Solve Folder" also reads "Solve".
    const wholly = new RegExp(`^${title.replace(/[^\p{L}\d ]/gu, '.')}$`);
    const row = this.quickPicks.filter({ has: this.page.locator('.label-name', { hasText: wholly }) });
    await eventually(async () => {
      if (await input.isVisible()) await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('F1');
      await input.fill(`>${title}`, BRIEFLY);
      await row.first().click(BRIEFLY);
    });
  }

  /** Runs one of our commands, and chooses `item` in the list that it shows. */
  async runAndPick(title, item) {
    await this.runCommand(`Flood & Thaw: ${title}`);
    await this.pick(item);
  }

  /** Chooses the quick pick with exactly this label. */
  async pick(label) {
    const name = this.page.locator('.label-name').getByText(label, { exact: true });
    await this.page.mouse.move(0, 0); // or another row's tooltip may come to lie over it
    await this.quickPicks.filter({ has: name }).click();
  }

  get quickPicks() {
    return this.page.locator('.quick-input-list .monaco-list-row');
  }

  get notifications() {
    return this.page.locator('.notification-toast');
  }

  /** Waits for a notification that holds `text`, and returns its locator. */
  async notification(text) {
    const toast = this.notifications.filter({ hasText: text }).first();
    await toast.waitFor();
    return toast;
  }

  /** The modal dialog. */
  get dialog() {
    return this.page.locator('.monaco-dialog-box');
  }

  /** The content of a visible webview. */
  webview(index = 0) {
    return this.page.locator('iframe.webview.ready:visible').nth(index).contentFrame().frameLocator('#active-frame');
  }

  /** Changes settings until the next `reset`, and waits until the window has them. */
  async changeSettings(settings) {
    Object.assign(this.#changedSettings, settings);
    // The title ends in a run of invisible characters, whose length tells which revision has been read.
    const mark = `\u2060${'\u200b'.repeat(++this.#settingsRevision)}`;
    const title = { 'window.title': `\${activeEditorShort}\${separator}\${rootName}${mark}` };
    await eventually(async () => {
      this.#overrideSettings({ ...this.#initialSettings, ...this.#changedSettings, ...title });
      await this.page.waitForFunction((text) => document.title.includes(text), mark, BRIEFLY);
    });
  }

  async reload() {
    await Promise.all([this.page.waitForEvent('load'), this.runCommand('Developer: Reload Window')]);
    await this.ready();
  }

  /** Waits until the window knows the extension, which is some seconds after it shows. */
  async ready() {
    await this.page.locator('.monaco-workbench .part.sidebar .pane').first().waitFor({ timeout: 90_000 });
    await this.page.waitForFunction(() => performance.getEntriesByName('code/didLoadExtensions').length > 0, null, {
      timeout: 90_000,
    });
  }

  /** Back to an empty folder, with no editors, notifications, changed settings or remembered solutions. */
  async reset() {
    const tabs = this.page.locator('.part.editor .tab');
    await eventually(async () => {
      await this.page.keyboard.press('Escape');
      await this.dialog.waitFor({ state: 'hidden', ...BRIEFLY });
      for (let open = await tabs.count(); open > 0; open--) {
        await tabs.first().click(BRIEFLY);
        await this.#press(KEYS.discardEditor);
        await tabs.nth(open - 1).waitFor({ state: 'detached', ...BRIEFLY });
      }
    });
    if (Object.keys(this.#changedSettings).length > 0) {
      this.#changedSettings = {};
      await this.changeSettings({});
    }
    await eventually(async () => {
      for (const name of fs.readdirSync(this.folder)) fs.rmSync(this.path(name), { recursive: true, force: true });
      await this.#press(KEYS.tidy);
      await this.#press(KEYS.showFiles);
      const leftovers = this.page.locator('.explorer-folders-view [role="treeitem"]');
      await leftovers.first().waitFor({ state: 'detached', ...BRIEFLY });
    });
    for (const store of ['solutions.2', 'file-choices.1']) {
      fs.rmSync(userFile(this.profile, `globalStorage/floodthaw.floodthaw/${store}`), { recursive: true, force: true });
    }
  }

  async screenshot(file) {
    await this.page.screenshot({ path: file });
  }

  get #menu() {
    return this.page.locator('.monaco-menu').first();
  }

  async #openMenu(target) {
    if (await this.#menu.isVisible()) await this.page.keyboard.press('Escape');
    await target.click({ button: 'right', ...BRIEFLY });
    await this.#menu.waitFor(BRIEFLY);
  }

  #press([key]) {
    return this.page.keyboard.press(key);
  }
}
