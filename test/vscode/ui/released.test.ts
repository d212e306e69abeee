// An update must keep what the user had. These tests know the extension only by what it stores and shows.
import assert from 'node:assert/strict';
import type { FrameLocator } from 'playwright-core';
import { eventually, workbench } from '../harness/ui.mjs';
import { copyPuzzles, fixture, markOf, plantWebviewState, reloadWithStorage, uriOf } from './releases';

const LEDGER = JSON.parse(fixture(1, 'written-solutions.json'));
const OLD_SOLUTION = fixture(1, 'puzzles/proven.solution.csv');

let updating: Promise<void> | undefined;

/** A reload is slow, so the tests share one. The first to run makes it. */
function update(): Promise<void> {
  const marks = [...LEDGER.marks, markOf(uriOf('marked.solution.csv'), OLD_SOLUTION)];
  const files = { 'written-solutions.json': JSON.stringify({ ...LEDGER, marks }) };
  return (updating ??= reloadWithStorage({ globalState: JSON.parse(fixture(1, 'global-state.json')), files }));
}

async function lensReads(name: string, text: string): Promise<void> {
  await workbench.open(name);
  await workbench.page.locator('.codelens-decoration:visible', { hasText: text }).waitFor();
}

const reaches = (preview: FrameLocator, step: number) => preview.locator(`canvas[data-step="${step}"]`).waitFor();

/** The visible preview whose header names the file. */
function previewOf(name: string): Promise<FrameLocator> {
  return eventually(async () => {
    for (const preview of [workbench.webview(0), workbench.webview(1)]) {
      if (await preview.locator('.preview header', { hasText: name }).isVisible()) return preview;
    }
    assert.fail(`No preview shows ${name}.`);
  });
}

describe('What release 0.1.0 stored', () => {
  beforeEach(() => copyPuzzles(1));

  // This must come first, since only the reload restores previews.
  it('brings previews back with their puzzle, step, view and game', async () => {
    const names = ['watched', 'played'];
    for (const name of names) {
      // Each is opened on another puzzle, so that only its state can lead to the right one.
      workbench.write(`not-${name}.txt`, '0,1\n1,1\n');
      await workbench.rightClick(`not-${name}.txt`, 'Open Preview to the Side');
      await reaches(await previewOf(`not-${name}.txt`), 0);
    }
    for (const [index, name] of names.entries()) {
      await plantWebviewState(index, { ...JSON.parse(fixture(1, `preview-${name}.json`)), uri: uriOf(`${name}.csv`) });
    }
    await update();

    const watched = await previewOf('watched.csv');
    await watched.locator('header', { hasText: '17 moves' }).waitFor();
    await reaches(watched, 5);
    await watched.locator('canvas[data-cell-size="57"]').waitFor();
    await watched.getByRole('button', { name: 'Graph', pressed: true }).waitFor();
    await watched.getByRole('button', { name: 'Numbers', pressed: false }).waitFor();
    assert.equal(await watched.getByRole('combobox', { name: 'Speed' }).inputValue(), '2');

    const played = await previewOf('played.csv');
    await reaches(played, 7);
    await played.locator('body', { hasText: /Cells left\s*110/ }).waitFor();
    await played.getByRole('button', { name: 'Redo' }).click();
    await reaches(played, 8);
    await played.getByRole('button', { name: 'Leave play' }).click();
    await reaches(played, 1);
  });

  it('reads solution files as solved', async () => {
    await update();
    // No proof was stored for this one, so it also shows that opening a puzzle starts no search.
    await lensReads('watched.csv', '17 moves, best found');
    await lensReads('flooded.csv', '0 moves');
    await lensReads('lake.txt', '4 days');
  });

  it('calls a solution optimal by its stored proof, for each start cell', async () => {
    await update();
    await lensReads('proven.csv', '17 moves, proven optimal');
    await workbench.changeSettings({ 'floodthaw.startCell': 'centre' });
    await lensReads('centre.csv', '15 moves, proven optimal');
  });

  it('replaces a solution file that is marked as ours, and asks about one that is not', async () => {
    // A mark depends on the file's place, so the one that counts here is made by the formula that gave the fixture's.
    assert.ok(LEDGER.marks.includes(markOf('file:///tmp/puzzles/proven.solution.csv', OLD_SOLUTION)));
    await update();
    for (const name of ['marked', 'unmarked']) {
      workbench.write(`${name}.csv`, '71,72,73\n71,72,73\n');
      workbench.write(`${name}.solution.csv`, OLD_SOLUTION);
    }

    await workbench.rightClick('marked.csv', 'Solve');
    await eventually(async () => assert.equal(await workbench.read('marked.solution.csv'), '72\n73\n'));

    await workbench.rightClick('unmarked.csv', 'Solve');
    const question = await workbench.notification('unmarked.solution.csv');
    await question.getByRole('button', { name: 'Replace' }).waitFor();
    assert.equal(await workbench.read('unmarked.solution.csv'), OLD_SOLUTION);
  });
});

describe('What release 0.2.0 stored', () => {
  const stateIn = (name: string) => JSON.parse(fixture(2, name).replaceAll('file:///tmp/puzzles/', `${uriOf('.')}/`));

  async function openWithPreview(name: string) {
    await workbench.rightClick(name, 'Open With...');
    await workbench.quickPicks.filter({ hasText: 'Flood & Thaw Preview' }).click();
    return previewOf(name);
  }

  it('brings back the table of scores, a renamed puzzle’s preview, a collection’s place and a review', async () => {
    copyPuzzles(2);
    // Both tabs are opened on other files, so that only the state can lead to the right ones.
    await workbench.rightClick('grids.txt', 'Check Solution');
    await workbench.pick('Score Several Answers…');
    await workbench.pick('grids.txt.solution.csv');
    await workbench.page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    await workbench.webview().getByText('all valid').first().waitFor();
    await workbench.rightClick('proven.csv', 'Open Preview to the Side');
    await reaches(await previewOf('proven.csv'), 0);
    await plantWebviewState(1, { version: 1, step: 0, speed: 1, layers: {}, uri: uriOf('lake.txt'), uriAt: 1 });
    const [state, withGame] = ['workspace-state.json', 'workspace-state-game.json'].map(stateIn);
    Object.assign(state['previewStates.1'], withGame['previewStates.1']);
    await reloadWithStorage({ workspaceState: state });

    // The two pages come back in either order.
    await eventually(async () => {
      const counts = await Promise.all([0, 1].map((at) => workbench.webview(at).getByText('bob.txt').count()));
      assert.ok(counts.some(Boolean));
    });
    await previewOf('swans.txt');

    const collection = await openWithPreview('grids.txt');
    await collection.locator('header', { hasText: '3 moves' }).waitFor();
    await reaches(collection, 2);
    await collection.getByRole('button', { name: 'Graph', pressed: true }).waitFor();

    const game = await openWithPreview('game.csv');
    await game.locator('.review-bar', { hasText: 'Move 1 costs 1 move.' }).waitFor();
  });

  it('judges a program by its saved setup, without a question', async () => {
    copyPuzzles(2);
    await eventually(async () => {
      await workbench.rightClick('flood.js', 'Judge This Program');
      // The window needs a moment to read the new settings.
      await workbench.notifications
        .filter({ hasText: 'It fails on a grid of 2×2' })
        .first()
        .waitFor({ timeout: 20_000 });
    });
  });
});
