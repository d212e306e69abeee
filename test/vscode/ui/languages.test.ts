// The same visit in each language, with every page in half of the editor.
import assert from 'node:assert/strict';
import { eventually, useOwnWorkbench, workbench } from '../harness/ui.mjs';
import { EXAMPLE, LAKE } from '../puzzles';
import { judgeClass } from './class';
import { cutOffIn } from './cut-off';
import { PreviewPage } from './preview-page';

const ENGLISH = {
  solve: 'Solve',
  solved: '4 moves, proven optimal',
  openPreview: 'Open Preview to the Side',
  more: 'More',
  hint: 'is proven best from here',
  flooded: 'Flooded in 5 moves, 1 more than the optimum.',
  lost: 'Move 1 costs 1 move.',
  meeting: 'The swans meet on day 2',
  solveFolder: 'Solve Folder',
  results: ['4 moves', '2 days'],
  judgePrograms: 'Judge Programs…',
  lakeOfSwans: 'Lake of Swans',
  folderOfPuzzles: 'A folder of puzzles…',
  runPrograms: 'Run Programs',
  verdicts: ['passed', 'wrong'],
};

const FRENCH: typeof ENGLISH = {
  solve: 'Résoudre',
  solved: '4 coups, optimum prouvé',
  openPreview: 'Ouvrir l’aperçu sur le côté',
  more: 'Plus',
  hint: 'est le meilleur coup, c’est prouvé',
  flooded: 'Inondée en 5 coups, 1 de plus que l’optimum.',
  lost: 'Le coup 1 coûte',
  meeting: 'Les cygnes se rejoignent le jour 2',
  solveFolder: 'Résoudre le dossier',
  results: ['4 coups', '2 jours'],
  judgePrograms: 'Évaluer des programmes…',
  lakeOfSwans: 'Lac des cygnes',
  folderOfPuzzles: 'Un dossier de puzzles…',
  runPrograms: 'Exécuter les programmes',
  verdicts: ['accepté', 'mauvaise réponse'],
};

const KOREAN: typeof ENGLISH = {
  solve: '풀기',
  solved: '4수, 최적임이 증명됨',
  openPreview: '측면에서 미리 보기 열기',
  more: '더 보기',
  hint: '최선의 수입니다(증명됨)',
  flooded: '5수 만에 채웠습니다. 최적해보다 1수 많습니다.',
  lost: '1번째 수에서 1수를 손해 봅니다.',
  meeting: '두 백조가 2일째에 만남',
  solveFolder: '폴더의 퍼즐 모두 풀기',
  results: ['4수', '2일'],
  judgePrograms: '여러 프로그램 채점…',
  lakeOfSwans: '백조의 호수',
  folderOfPuzzles: '퍼즐 폴더…',
  runPrograms: '프로그램 실행',
  verdicts: ['맞았습니다!!', '틀렸습니다'],
};

/** Two groups of editors, beside the Explorer, in a window of 1280 px. */
const HALF_WIDTH = 470;

function fitsInHalf(part = 'body') {
  const page = workbench.webview();
  return eventually(async () => {
    const width = await page.locator('body').evaluate(() => innerWidth);
    assert(width <= HALF_WIDTH, `The page is ${width} px wide.`);
    assert.deepEqual(await cutOffIn(page.locator(part)), []);
  }, 10_000);
}

/** A row opens its file beside the table, which halves it. */
async function tableFits(column: string, expected: string[], file: string) {
  const table = workbench.webview();
  await eventually(
    async () => assert.deepEqual(await table.locator(`tbody .${column}`).allTextContents(), expected),
    90_000,
  );
  await table.locator('progress').waitFor({ state: 'detached' });
  await table.getByRole('button', { name: file, exact: true }).click();
  await fitsInHalf();
  const { height } = (await table.locator('.line').first().boundingBox())!;
  assert(height < 30, `A row of one line is ${height} px high.`);
}

async function visit(words: typeof ENGLISH) {
  const preview = new PreviewPage();
  workbench.write('grid.csv', EXAMPLE);
  await workbench.open('grid.csv');
  await workbench.rightClick('grid.csv', words.solve);
  await workbench.notification(words.solved);
  await workbench.rightClick('grid.csv', words.openPreview);
  await preview.says(words.solved);
  await fitsInHalf();
  await preview.button(words.more).click();
  await fitsInHalf('[role="menu"]');
  await workbench.page.keyboard.press('Escape');

  await preview.press('Home', '2', 'h');
  await preview.says(words.hint, '.note');
  await fitsInHalf();
  await preview.press('0', '1', '2', '0');
  await preview.says(words.flooded, '.verdict');
  await fitsInHalf();
  await preview.press('j');
  await preview.says(words.lost, '.review-bar');
  await fitsInHalf();
  await workbench.reset();

  workbench.write('lake.txt', LAKE);
  await workbench.open('lake.txt');
  await workbench.rightClick('lake.txt', words.openPreview);
  await preview.says(words.meeting);
  await preview.press('ArrowRight', 'l', 'q');
  await preview.reaches(1);
  await fitsInHalf();
  await workbench.reset();

  workbench.write('set/a.csv', EXAMPLE);
  workbench.write('set/b.txt', LAKE);
  await workbench.rightClick('set', words.solveFolder);
  await tableFits('result', words.results, 'a.csv');
  await workbench.reset();

  await judgeClass(words);
  await tableFits('verdict', words.verdicts, '2.js');
}

describe('In English', () => {
  it('solves, previews and judges, with nothing cut off', () => visit(ENGLISH));
});

describe('In French', () => {
  useOwnWorkbench({ language: 'fr' });
  it('solves, previews and judges, with nothing cut off', () => visit(FRENCH));
});

describe('In Korean', () => {
  useOwnWorkbench({ language: 'ko' });
  it('solves, previews and judges, with nothing cut off', () => visit(KOREAN));
});
