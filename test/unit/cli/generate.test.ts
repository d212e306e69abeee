import fs from 'node:fs';
import { expect, it } from 'vitest';
import { cwd, given, GRID, read, run } from './command';

const generate = (line: string) => run('generate', ...line.split(' '));

it('prints a grid and nothing else, however the colours are spelt', () => {
  const { stdout, stderr, status } = generate('grid --size 14 --colors 6 --seed 1');
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/^([0-5](,[0-5]){13}\n){14}$/);
  expect(generate('grid --size 2x5 --colours 2 --seed 1').stdout).toMatch(/^([01](,[01]){4}\n){2}$/);
});

it('prints the whole of a lake that is larger than a pipe', () => {
  const { stdout, stderr } = generate('lake --size 900x1000 --seed 1');
  expect([stdout.slice(0, 9), stdout.length, stderr]).toEqual(['900 1000\n', 9 + 900 * 1001, '']);
});

it('tells a fresh seed, which gives the same puzzle again', () => {
  const { stdout, stderr } = generate('lake --shape random');
  const [, seed] = /^Seed: (\d+)\n$/.exec(stderr)!;
  expect(generate(`lake --shape random --seed ${seed}`).stdout).toBe(stdout);
});

it('replaces a file that holds something else only by force', () => {
  given({ 'mine.csv': GRID });
  const line = 'lake --size 1x3 --shape solid --out mine.csv';
  expect(generate(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('--force') });
  expect(read('mine.csv')).toBe(GRID);
  expect(generate(`${line} --force`)).toMatchObject({ status: 0, stdout: '', stderr: '' });
  expect(generate(line).status).toBe(0);
  expect(read('mine.csv')).toBe('1 3\nLXL\n');
  expect(fs.readdirSync(cwd)).toEqual(['mine.csv']);
});

it.each([
  ['grid --size 2001', 'limit of 4,000,000 cells'],
  ['lake --size 5000x5001', 'limit of 25,000,000 cells'],
  ['lake --size 1', 'one for each swan'],
  ['grid --size 3x0', 'such as 10x20'],
  ['grid --colors 0', 'from 1 to 4000000'],
  ['grid --seed 9007199254740993', 'from 0 to 9007199254740991'],
  ['lake --shape round', 'natural, random, solid or channel'],
  ['grid --out . --force', 'This is a folder'],
  ['grid --out nowhere/grid.csv', 'No such file or directory'],
])('refuses %s', (line, reason) => {
  expect(generate(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
});
