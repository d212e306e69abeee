// Runs the built command as a user does, in a folder that is fresh for each test.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach } from 'vitest';

export const CLI = path.resolve('dist/cli.js');
export const GRID = '1,2,0,0\n0,1,1,0\n2,2,0,1\n0,0,0,1\n';
export const MOVES = '0\n2\n0\n1\n';
export const LAKE = '1 5\nLXXXL\n';
export const MEETING = 'days,meeting_row,meeting_column\n2,1,3\n';

export let cwd: string;
beforeEach(() => void (cwd = fs.mkdtempSync(path.join(os.tmpdir(), 'floodthaw-'))));
afterEach(() => fs.rmSync(cwd, { recursive: true, maxRetries: 5 }));

export function given(files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    fs.writeFileSync(path.join(cwd, name), text);
  }
}
export const read = (name: string) => fs.readFileSync(path.join(cwd, name), 'utf8');
export const run = (...args: string[]) => spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });
export const jsonLines = (text: string) => text.match(/.+/g)!.map((line) => JSON.parse(line));
