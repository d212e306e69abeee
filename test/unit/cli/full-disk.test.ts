// A limit on the size of files cuts a write short just as a filling disk does.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CLI, cwd, given, GRID, read } from './command';

const STRIP = `${Array.from({ length: 2000 }, (_, cell) => cell % 3).join()}\n`;

/** No file may grow past one block. `line` is the command's arguments, as a shell reads them. */
const runShortOfRoom = (line: string) =>
  spawnSync('sh', ['-c', `ulimit -f 1; exec "$0" "$1" ${line}`, process.execPath, CLI], { cwd, encoding: 'utf8' });

describe.skipIf(process.platform === 'win32')('as the disk fills', () => {
  test.each([
    'generate grid --size 50 --seed 1',
    'solve strip.csv --out -',
    'solve strip.csv --no-write --json',
    'check --help',
  ])('output that is cut short is an error: %s', (line) => {
    given({ 'strip.csv': STRIP });
    const { status, stderr } = runShortOfRoom(`${line} > out`);
    expect(stderr).toContain('error: Standard output cannot be written. File too large.');
    expect(status).toBe(2);
  });

  test('so are warnings that are lost', () => {
    given({ 'a.csv': GRID, 'a.solution.csv': `${'1\n'.repeat(50)}0\n2\n0\n1\n` });
    const { status, stdout } = runShortOfRoom('check a.csv --time 0 2> out');
    expect([status, stdout]).toEqual([2, expect.stringContaining('Valid: 54 moves')]);
  });

  test('a solution file stays as it was', () => {
    given({ 'strip.csv': STRIP, 'strip.solution.csv': '1\n' });
    expect(runShortOfRoom('solve strip.csv').status).toBe(2);
    expect([read('strip.solution.csv'), fs.readdirSync(cwd).length]).toEqual(['1\n', 2]);
  });
});
