import fs from 'node:fs';
import path from 'node:path';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { seededRandom } from '../../../src/api/generate';
import type { Pixels } from '../../../src/core/pictures/pixels';
import { Canvas, draw, PLAIN, randomGame } from '../pictures/screenshots';
import { cwd, read, run } from './command';

const NAMES = ['purple', 'yellow', 'red', 'pink', 'blue', 'green'];
const GAME = randomGame(seededRandom(1), 8, 10, 6);
const ROWS = Array.from({ length: 8 }, (_, row) => GAME.cells.slice(10 * row, 10 * row + 10).map((at) => NAMES[at]));

const csvOf = (rows: string[][]) => rows.map((row) => `${row.join()}\n`).join('');
const withoutLegend = (csv: string) => csv.replace(/^# .*\n/, '');
const pngOf = (pixels: Pixels) => PNG.sync.write({ ...pixels, data: Buffer.from(pixels.data) } as PNG);
const SCREENSHOT = pngOf(draw(GAME, PLAIN));

function importing(bytes: Uint8Array, ...options: string[]) {
  fs.writeFileSync(path.join(cwd, 'shot.png'), bytes);
  return run('import', 'shot.png', ...options);
}

it('prints the board with plain names, below the game’s own colours', () => {
  const { status, stdout, stderr } = importing(SCREENSHOT);
  expect([status, withoutLegend(stdout), stderr]).toEqual([0, csvOf(ROWS), '']);
  expect(stdout).toMatch(/^# Colours: .*red #dc4a20/);
});

it('names the colours in English in every language', () => {
  expect(importing(SCREENSHOT, '--lang', 'ko').stdout).toMatch(new RegExp(`^# Colours: [ -~]*\\n${csvOf(ROWS)}$`));
});

it('reads a PNG to which a phone has added data of its own', () => {
  const { stdout } = importing(Buffer.concat([SCREENSHOT, Buffer.from('SEFH Captured_App_Info SEFT')]));
  expect(withoutLegend(stdout)).toBe(csvOf(ROWS));
});

it('prints what the solver reads, and answers in the same names', () => {
  importing(SCREENSHOT, '--out', 'board.csv');
  expect(run('solve', 'board.csv').status).toBe(0);
  expect(new Set(read('board.solution.csv').trim().split('\n'))).toEqual(new Set(NAMES));
});

it('writes to --out, but never over the picture', () => {
  expect(importing(SCREENSHOT, '--out', 'board.csv')).toMatchObject({ status: 0, stdout: '' });
  expect(withoutLegend(read('board.csv'))).toBe(csvOf(ROWS));
  expect(importing(SCREENSHOT, '--out', 'shot.png', '--force').stderr).toContain('is an input');
});

it('turns a JPEG as a viewer does, whatever the file is called', () => {
  const bytes = jpeg.encode(draw(GAME, PLAIN), 90).data;
  const turnRight = 'ffe10022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00060000 00000000';
  const turned = Buffer.concat([
    bytes.subarray(0, 2),
    Buffer.from(turnRight.replace(/ /g, ''), 'hex'),
    bytes.subarray(2),
  ]);
  expect(withoutLegend(importing(turned).stdout)).toBe(
    csvOf(ROWS[0].map((_, column) => ROWS.map((row) => row[column]).reverse())),
  );
});

it('prints no board that it doubts, and names the option that settles it', () => {
  const close = pngOf(draw(GAME, { ...PLAIN, palette: PLAIN.palette.with(1, [110, 105, 178]) }));
  expect(importing(close)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('--colors 6') });
  expect(new Set(withoutLegend(importing(close, '--colors', '6').stdout).match(/[^,\n]+/g)).size).toBe(6);
});

const HUGE = Buffer.from(SCREENSHOT);
HUGE.writeUInt32BE(90_000, 16);
HUGE.writeUInt32BE(300, 20);

it.each([
  ['text', Buffer.from('1,2\n2,1\n'), 'not a PNG or JPEG'],
  ['an empty file', Buffer.alloc(0), 'not a PNG or JPEG'],
  ['half a header', SCREENSHOT.subarray(0, 18), 'damaged or cut short'],
  ['half a picture', SCREENSHOT.subarray(0, SCREENSHOT.length / 2), 'damaged or cut short'],
  ['a huge picture, by its header', HUGE, '90,000×300 pixels, which is over the limit of 25 million'],
  ['a blank page', pngOf(new Canvas(80, 80)), 'No board was found'],
])('refuses %s', (_, bytes, reason) => {
  expect(importing(bytes)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
});
