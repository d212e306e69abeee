// The names in package.json that users' settings, key bindings and saved windows refer to.
// The manifest may gain entries. A failure here means that something released was changed or removed.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { RELEASED_COMMANDS } from '../../vscode/released-commands';

const manifest = JSON.parse(fs.readFileSync('package.json', 'utf8'));
const { commands, configuration, customEditors, keybindings, menus, walkthroughs } = manifest.contributes;
const settings = Object.assign({}, ...[configuration].flat().map(({ properties }) => properties));

const including = (items: unknown[]) => expect.arrayContaining(items);
const commandsIn = (entries: { command: string }[]) => entries.map(({ command }) => command);

test('the extension and the command keep their names', () => {
  expect(manifest).toMatchObject({ publisher: 'floodthaw', name: 'floodthaw', bin: { floodthaw: 'dist/cli.js' } });
});

test('it runs in Restricted Mode, in virtual workspaces, and where the files are', () => {
  expect(manifest.capabilities).toMatchObject({
    untrustedWorkspaces: { supported: 'limited' },
    virtualWorkspaces: true,
  });
  expect(manifest.extensionKind[0]).toBe('workspace');
});

test('every command is offered', () => {
  expect(commandsIn(commands)).toEqual(including(RELEASED_COMMANDS));
});

test.each([
  ['explorer/context', ['solve', 'solveFolder', 'openPreviewToSide', 'checkSolution']],
  ['editor/context', ['solve', 'stop', 'openPreviewToSide', 'checkSolution']],
  ['editor/title', ['solve', 'stop', 'openPreviewToSide', 'checkSolution']],
  ['file/newFile', ['newPuzzle']],
])('the menu %s keeps its commands', (menu, names) => {
  expect(commandsIn(menus[menu])).toEqual(including(names.map((name) => `floodthaw.${name}`)));
});

test.each([
  ['startCell', { type: 'string', default: 'top-left', scope: 'resource' }],
  ['timeLimit', { type: 'number', default: 10, scope: 'window', minimum: 0.1 }],
  ['threads', { type: 'integer', default: 0, scope: 'machine-overridable', minimum: 0 }],
  ['memoryLimit', { type: 'integer', default: 1024, scope: 'machine-overridable', minimum: 64 }],
  ['annotations', { type: 'boolean', default: true, scope: 'window' }],
])('the setting %s keeps its type, default, scope and bounds', (name, released) => {
  const { type, default: usual, scope = 'window', minimum, maximum } = settings[`floodthaw.${name}`];
  expect({ type, default: usual, scope, minimum, maximum }).toEqual(released);
});

test('the setting startCell allows every form of a start cell', () => {
  const pattern = new RegExp(settings['floodthaw.startCell'].pattern);
  const forms = ['top-left', 'top-right', 'bottom-left', 'bottom-right', 'centre', 'center', '3,7', '10 , 200'];
  expect(forms.filter((form) => !pattern.test(form))).toEqual([]);
});

test.each([
  ['alt+.', 'nextStep'],
  ['alt+,', 'previousStep'],
  ['shift+alt+home', 'firstStep'],
  ['shift+alt+end', 'lastStep'],
  ['alt+m', 'toggleTimeline'],
])('%s runs %s on every platform', (key, name) => {
  const bindings = keybindings.filter(({ command }) => command === `floodthaw.${name}`);
  for (const platform of ['linux', 'mac', 'win']) {
    expect(bindings.map((binding) => binding[platform] ?? binding.key)).toContain(key);
  }
});

test('the preview keeps its view types, and stays an option for the same files', () => {
  expect(manifest.activationEvents).toContain('onWebviewPanel:floodthaw.preview');
  expect(customEditors.find(({ viewType }) => viewType === 'floodthaw.previewEditor')).toMatchObject({
    priority: 'option',
    selector: including([{ filenamePattern: '*.{csv,tsv,txt,in,dat,grid,lake}' }, { filenamePattern: '*.in.*' }]),
  });
});

test('the walkthrough keeps the ids under which its progress is stored', () => {
  const { steps } = walkthroughs.find(({ id }) => id === 'getStarted');
  expect(steps.map(({ id }) => id)).toEqual(including(['open', 'solve', 'thaw', 'make']));
});
