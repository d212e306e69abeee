import assert from 'node:assert/strict';
import { costOfMove, lossesOf } from '../../oracles/losses';
import { eventually, workbench } from '../harness/ui.mjs';
import { EXAMPLE, movesIn } from '../puzzles';
import { PreviewPage } from './preview-page';

const ROWS = movesIn(EXAMPLE).map((row) => row.split(',').map(Number));
const BAR = '.review-bar';

const markedMoves = ({ frame }: PreviewPage) =>
  frame.locator('.chips .chip').evaluateAll((chips) => chips.flatMap(({ dataset }, i) => (dataset.loss ? i + 1 : [])));

/** Waits until the list gives each colour the cost that brute force does. */
const showsCosts = ({ frame }: PreviewPage, played: number[]) =>
  eventually(async () => {
    const [colours, costs] = await Promise.all(
      ['.chip', '.value'].map((part) => frame.locator(`.facts .entry ${part}`).allTextContents()),
    );
    assert.ok(colours.length > 1);
    assert.deepEqual(
      costs,
      colours.map((colour) => `+${costOfMove(ROWS, played, Number(colour))}`),
    );
  });

describe('Reviewing', () => {
  it('an answer marks its lost moves in the preview and the text, and jumps between them', async () => {
    const moves = [2, 0, 1, 1, 2, 0];
    const lost = lossesOf(ROWS, moves).map(({ move }) => move);
    workbench.write('grid.csv', EXAMPLE);
    workbench.write('mine.txt', moves.join('\n'));
    await workbench.rightClick('grid.csv', 'Check Solution');
    await workbench.quickPicks.filter({ hasText: 'mine.txt' }).click();
    const notice = await workbench.notification('2 more than the optimum');
    await notice.getByRole('button', { name: 'Open Preview' }).click();
    const preview = new PreviewPage();
    await preview.says('2 lost moves', BAR);
    await preview.says('Optimum, 4 moves', '.chart');
    assert.deepEqual(await markedMoves(preview), lost);
    assert.equal(await preview.frame.locator('.chart .loss').count(), lost.length);

    await workbench.page.locator('.view-line', { hasText: '37%' }).click({ position: { x: 20, y: 5 } });
    await workbench.page.keyboard.press('Alt+j');
    await preview.reaches(lost[1]);
    await preview.press('j');
    await preview.says('Move 1 costs 1 move. Play 0 instead of 2.', BAR);
    await preview.says(/Play colour 2.*played/, '.entry');
    await preview.says(/Play colour 0.*better/, '.entry');
    await preview.press('c');
    await showsCosts(preview, []);
  });

  it('a game gives costs while it is played, and keeps its review through hiding', async () => {
    const preview = await PreviewPage.openSolved();
    await preview.frame.getByRole('button', { name: /^Play colour 2 .*cell/ }).dblclick();
    await preview.says('Move 1 of 1', '.position');
    await preview.press('c', '0');
    await showsCosts(preview, [2, 0]);
    await preview.press('c', '1', '2', '0');
    const { height } = await preview.board.boundingBox();
    await preview.button('Review').click();
    await preview.says('Move 1 costs 1 move.', BAR);
    await preview.reaches(0);
    assert.ok((await preview.board.boundingBox()).height > 0.85 * height, 'The review leaves the board its room.');

    await workbench.runCommand('File: New Untitled Text File');
    await workbench.page.locator('.tab', { hasText: 'Preview grid.csv' }).click();
    await preview.says('1 lost move', BAR);
    assert.deepEqual(await markedMoves(preview), [1]);
    await preview.press('0');
    await preview.frame.locator(BAR).waitFor({ state: 'hidden' });
  });
});
