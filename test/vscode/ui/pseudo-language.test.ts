// The editor in a language in which nothing of the catalogue's is Latin. VS Code's own words stay in English.
import assert from 'node:assert/strict';
import { PNG } from 'pngjs';
import type { Locator } from 'playwright-core';
import { seededRandom } from '../../../src/api/generate';
import { linesInLatin, PSEUDO, replaceAllWords, swapped } from '../../pseudo-language';
import { draw, PLAIN, randomGame } from '../../unit/pictures/screenshots';
import { eventually, useOwnWorkbench, workbench } from '../harness/ui.mjs';
import { COLLECTION, EXAMPLE, LAKE } from '../puzzles';
import { judgeClass } from './class';
import { PreviewPage } from './preview-page';

/** Where the window shows an extension's text. */
const OURS = [
  '.notification-list-item-message',
  '.notification-list-item-buttons-container',
  '.codelens-decoration',
  '.editor-instance .view-lines',
  '.monaco-hover .markdown-hover',
  '.markers-panel .marker-message-line',
  '.statusbar-item[id^="floodthaw."]',
  '.quick-input-title',
  '.quick-input-box input',
  '.quick-input-message',
  '.quick-input-list .monaco-list-row',
  '.dialog-message-container',
  '.tab .label-name',
  '.test-explorer .monaco-list-row .label',
].join();

const NAMES = [
  // VS Code's own
  /Press 'Enter' to confirm.*|^Type to narrow down results\.|^(Info|Warning|Error): |^Cancel$/g,
  /^\[Ln \d+, Col \d+\]$|^Show message in .*|\b[\d.]+m?s$|\b(Alt|Control|Ctrl|Shift|Command|Cmd)\+/g,
  // What a program or a file holds
  /input\(\), cin, .*|print, cout, .*|\{(input|output|source)\}/g,
  /\b(red|green|blue|yellow|pink|purple)\b/g,
];

/** What can be read or heard in each element: its text, its labels, and what a style puts beside it. */
function wordsIn(parts: Locator): Promise<string> {
  return parts.evaluateAll((roots) => {
    const LABELS = [
      'aria-label',
      'aria-description',
      'aria-roledescription',
      'aria-valuetext',
      'title',
      'placeholder',
      'alt',
    ];
    const wordsOf = (element: Element) => [
      ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
      ...LABELS.map((name) => element.getAttribute(name)),
      ...['::before', '::after'].map((side) => /^"(.*)"/.exec(getComputedStyle(element, side).content)?.[1]),
    ];
    const elements = roots.flatMap((root) => [root, ...root.querySelectorAll(':not(script, style)')]);
    // A list reuses its rows, and hides what is left of their last texts.
    const isStale = (element: Element) => element.closest('.monaco-list-row') && !element.checkVisibility();
    return elements
      .filter((element) => !isStale(element))
      .flatMap(wordsOf)
      .filter(Boolean)
      .join('\n');
  });
}

let found: Set<string>;

/** Reads the window, and the page if one shows. */
async function look() {
  const parts = [workbench.page.locator(OURS).filter({ visible: true })];
  if (await workbench.page.locator('iframe.webview.ready:visible').count())
    parts.push(workbench.webview().locator('body, title'));
  const words = (await Promise.all(parts.map(wordsIn))).join('\n');
  assert.match(words, /\p{Script=Cyrillic}/u);
  for (const line of linesInLatin(words, NAMES)) found.add(line);
}

async function lookAt(part: Locator) {
  await part.first().waitFor();
  await look();
}

const inWindow = (selector: string, text = '') => workbench.page.locator(selector, { hasText: swapped(text) });
const inPage = (selector: string, text = '') => workbench.webview().locator(selector, { hasText: swapped(text) });
const choose = (name: string, item: string) => workbench.rightClick(name, swapped(item));
const preview = new PreviewPage();

async function hoverOverFirstCell(text: string) {
  const hover = inWindow('.monaco-hover', text);
  await eventually(async () => {
    await workbench.page.mouse.move(0, 0);
    await workbench.editor
      .locator('.view-line')
      .nth(1)
      .hover({ position: { x: 2, y: 8 } });
    await hover.waitFor({ timeout: 3000 });
  });
  await look();
}

/** The test fails with all that its looks have found. */
function isTranslated(title: string, visit: () => Promise<void>) {
  it(title, async () => {
    found = new Set();
    await visit();
    assert.deepEqual([...found], []);
  });
}

describe('In a pseudo-language, nothing bypasses the catalogue', () => {
  useOwnWorkbench({ language: PSEUDO, alter: replaceAllWords });

  isTranslated('around a grid, and in its preview', async () => {
    workbench.write('grid.csv', EXAMPLE);
    await workbench.open('grid.csv');
    await lookAt(inWindow('.codelens-decoration', 'Solve'));
    await choose('grid.csv', 'Solve');
    await lookAt(inWindow('.notification-toast', 'proven optimal'));
    await inWindow('.statusbar-item', 'Move 0 of 4').waitFor();
    await hoverOverFirstCell('Row 2');

    await choose('grid.csv', 'Open Preview to the Side');
    await lookAt(inPage('header', 'proven optimal'));
    await preview.press('m', 'g', 'ArrowRight');
    await preview.board.hover(await preview.aimAt(2, 2));
    await lookAt(inPage('.tip'));
    await preview.press('Home', '2', 'h');
    await lookAt(inPage('.note', 'proven best'));
    await preview.press('0', '1', '2', '0', 'j', 'c');
    await lookAt(inPage('.details', 'The best finish takes'));
    await preview.press('e');
    await lookAt(inPage('header', 'greedy'));
  });

  isTranslated('around a lake, in its preview, and in its problems', async () => {
    workbench.write('lake.txt', LAKE);
    await workbench.open('lake.txt');
    await inWindow('.statusbar-item', 'last thaw').waitFor();
    await hoverOverFirstCell('Row 1');
    await choose('lake.txt', 'Open Preview to the Side');
    await lookAt(inPage('header', 'The swans meet'));
    await preview.press('End', 'l', 'q');
    await lookAt(inPage('.queue-cells'));
    workbench.write('lake.txt', LAKE.replace('XX', 'X?'));
    await inPage('[role="alert"]').waitFor();
    await workbench.runCommand('Problems: Focus on Problems View');
    await lookAt(inWindow('.marker-message-line'));
  });

  isTranslated('in the tables of results and of marks', async () => {
    workbench.write('1/a.csv', EXAMPLE);
    workbench.write('1/a.solution.csv', '?');
    workbench.write('1/b.txt', LAKE);
    workbench.write('1/c.txt', COLLECTION);
    workbench.write('1/d.csv', `${EXAMPLE}1,2\n`);
    workbench.write('1/e.md', '?');
    await choose('1', 'Solve Folder');
    await inWindow('.notification-toast', 'Solved').waitFor();
    await lookAt(inPage('button', 'Skipped Files…'));
    await workbench.reset();

    const words = {
      judgePrograms: swapped('Judge Programs…'),
      lakeOfSwans: swapped('Lake of Swans'),
      folderOfPuzzles: swapped('A folder of puzzles…'),
      runPrograms: swapped('Run Programs'),
    };
    await judgeClass(words, look);
    await lookAt(inPage('button', 'Export CSV…'));
  });

  isTranslated('in making a puzzle, and reading one from a picture', async () => {
    await workbench.runCommand(`Flood & Thaw: ${swapped('New Puzzle…')}`);
    await lookAt(inWindow('.quick-input-list', 'Random Grid'));
    await workbench.pick(swapped('Random Grid'));
    await lookAt(inWindow('.quick-input-title', '(1/3)'));
    await workbench.page.locator('.quick-input-box input').fill('3000');
    await lookAt(inWindow('.quick-input-message', 'limit of'));
    await workbench.page.keyboard.press('Escape');

    const pixels = draw(randomGame(seededRandom(1), 8, 10, 6), PLAIN);
    workbench.write('shot.png', PNG.sync.write({ ...pixels, data: Buffer.from(pixels.data) } as PNG));
    await choose('shot.png', 'Read Grid from Picture');
    await lookAt(inPage('svg.board'));
  });

  isTranslated('in checking and scoring answers [long]', async () => {
    workbench.write('grid.csv', EXAMPLE);
    workbench.write('1/long.txt', '2\n2\n0\n1\n2\n0\n');
    workbench.write('1/short.txt', '0\n');
    await choose('1', 'Check Solution');
    await lookAt(workbench.quickPicks.filter({ hasText: 'grid.csv' }));
    await workbench.quickPicks.filter({ hasText: 'grid.csv' }).click();
    await lookAt(inPage('td.mistake', 'play 0'));
    await workbench.webview().getByRole('button', { name: 'long.txt' }).click();
    await lookAt(inWindow('.codelens-decoration', 'play 0'));
  });

  isTranslated('in judging one program [long]', async () => {
    workbench.write('flood.js', '7');
    await choose('flood.js', 'Judge This Program');
    await lookAt(inWindow('.quick-input-list', 'Lake of Swans'));
    await workbench.pick(swapped('Lake of Swans'));
    await eventually(async () => {
      await look();
      if (await inWindow('.quick-input-widget').isVisible()) await workbench.page.keyboard.press('Enter');
      await inWindow('.notification-toast', 'It fails on').waitFor({ timeout: 1000 });
    }, 90_000);
    await workbench.runCommand('Testing: Focus on Test Explorer View');
    await lookAt(inWindow('.test-explorer .monaco-list-row'));
    await workbench.runCommand('View: Show Explorer');
  });
});
