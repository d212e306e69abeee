import assert from 'node:assert/strict';
import { LIT } from '../../../src/webview/preview/lake/colours';
import { countPools, lakeDays, printedQueues, rescanningVisits, swim } from '../../oracles/lake-days';
import { eventually, workbench } from '../harness/ui.mjs';
import { PreviewPage } from './preview-page';

/** The swans meet on day 2, and the pools of day 0 merge on both days. */
const ROWS = 'X..XX X...X .XX.X X.L.. X.XXX XXXXX XXXXX XXXXL XXX..'.split(' ');
const [HEIGHT, WIDTH] = [ROWS.length, ROWS[0].length];
const CELLS = [...ROWS.join('')];

describe("A lake's preview", () => {
  it("lists and lights either swan's queues, counts the work, and colours the pools", async () => {
    const preview = await PreviewPage.open('lake.txt', `${HEIGHT} ${WIDTH}\n${ROWS.join('\n')}\n`);
    const textsOf = (selector: string) => preview.frame.locator(selector).allTextContents();
    const pixels = () => preview.pixels(HEIGHT, WIDTH);
    const unlessSwan = (cell: number) => CELLS[cell] !== 'L';
    await workbench.page.locator('.codelens-decoration', { hasText: /The\sswans\smeet\son\sday\s2/ }).waitFor();
    await preview.says(`last thaw on day ${lakeDays(ROWS).length - 1}`, '.position');

    await preview.press('ArrowRight');
    for (const swan of [0, 1]) {
      const days = printedQueues(ROWS, swan);
      for (const [name, cells] of Object.entries(days[1])) {
        if (swan === 0) await preview.frame.getByRole('button', { name: new RegExp(`^${name} `) }).click();
        else await preview.press('q');
        await preview.says(new RegExp(`^•?${name} .* ${cells.length}$`), '.entry[aria-pressed="true"]');
        const places = cells.map((cell) => `(${Math.floor(cell / WIDTH) + 1}, ${(cell % WIDTH) + 1})`);
        assert.deepEqual(await textsOf('.queue-cells li'), places);
        const lit = (await pixels()).flatMap((pixel, cell) => (pixel === String(LIT) ? cell : []));
        assert.deepEqual(lit.filter(unlessSwan), cells.filter(unlessSwan));
      }
      // The legend is dimmed with the board. This cell is ice that does not melt next.
      const iceChip = preview.frame.locator('details .entry', { hasText: /^Ice\s*$/ }).locator('.chip');
      const iceColour = await iceChip.evaluate(({ style }) => style.backgroundColor.match(/\d+/g).join());
      assert.equal(iceColour, (await pixels())[6 * WIDTH]);
      const queued = days.slice(0, 2).reduce((sum, day) => sum + day.water.length + day.swan.length, 0);
      assert.deepEqual(await textsOf('.work .value'), [rescanningVisits(ROWS, swan)[1], queued].map(String));
      await preview.press('q', 'w');
    }

    // The pools take the place of the heat map.
    await preview.press('m', 'l');
    const { cells } = lakeDays(ROWS)[1];
    await eventually(async () => {
      assert.deepEqual(await textsOf('.merges li'), ['Pool 2 joins 1 at (2, 1)']);
      // That cell has a ring on it.
      const water = (await pixels()).filter((_, cell) => cells[cell] === '.' && cell !== WIDTH);
      assert.equal(new Set(water).size, countPools(ROWS, cells));
    });

    // Later days have shorter routes, so this one is dated.
    await preview.press('End');
    const steps = swim(ROWS, lakeDays(ROWS)[2].cells, CELLS.indexOf('L')).get(CELLS.lastIndexOf('L'))!;
    await preview.says(`Shortest route on day 2 ${steps + 1} cells`, '.lake-panel');

    // The swans share the water by now, and its queue's chip has the colour of its cells.
    await preview.press('l');
    const waterChip = preview.frame.getByRole('button', { name: /^water / }).locator('.chip');
    const justMelted = printedQueues(ROWS, 0).at(-1)!.water;
    await eventually(async () => {
      const chipColour = await waterChip.evaluate(({ style }) => style.backgroundColor.match(/\d+/g).join());
      const drawn = await pixels();
      assert(justMelted.some((cell) => drawn[cell] === chipColour));
    });
  });
});
