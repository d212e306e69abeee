// Every command, on good and bad input, in a language in which nothing of the catalogue's is Latin.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { linesInLatin, PSEUDO, replaceCatalogue } from '../../pseudo-language';
import { hardGrid } from '../../vscode/puzzles';
import { Canvas } from '../pictures/screenshots';
import { CLI, cwd, given, GRID, LAKE, MOVES } from './command';

let dist: string;
beforeAll(() => {
  dist = fs.mkdtempSync(path.join(os.tmpdir(), 'floodthaw-'));
  fs.cpSync(path.dirname(CLI), dist, { recursive: true, filter: (file) => !file.endsWith('.map') });
  replaceCatalogue(dist);
});
afterAll(() => fs.rmSync(dist, { recursive: true, maxRetries: 5 }));

/** The folders have no Latin names. */
const FILES = {
  'grid.csv': GRID,
  'hard.csv': hardGrid(),
  'lake.txt': LAKE,
  'long.out': '2\n2\n0\n1\n2\n0\n',
  'day.out': '1\n',
  'many.txt': `${GRID}\n${GRID}\n0,1,2,0\n0,1\n0,1,2,0\n0,1,2,0\n`,
  'many.out': '0,0,2,0,1\n0,7\n',
  'taken.csv': GRID,
  'taken.solution.csv': '?',
  '1/a.csv': GRID,
  '1/b.csv': '0,1,2\n0,1\n0,1,2\n',
  '1/c.txt': LAKE,
  '1/d.txt': '1 5\nLXXXX\n',
  '1/notes.txt': '?',
  '2/a.out': `0\n${MOVES}`,
  '2/c.out': '1\n',
  '2/z.out': MOVES,
  '3/right.js': 'console.log(2)',
  '3/wrong.js': 'console.log(7)',
  '3/crash.js': 'process.exit(3)',
};

/** What the user types, and what scripts look for. */
const NAMES = [
  /^ *(\S+ .*\| )?floodthaw .*|floodthaw check .*/g, // an example
  /(^|: )(error|warning|note): /g,
  /(floodthaw |^ {2})(solve|check|judge|generate|import|trace|sheet|help|grid|lake)\b( grid| lake)?/g,
  /en, fr, ko|top-left|lake, grid|40x80|\{(in|out)put\}|4\/reports/g,
  /\b(natural|random|solid|channel)\b/g,
  /```text|\\n|\b[xo]\b/g, // Markdown, and a trace's marks
];

const HELPS = ['', 'solve', 'check', 'judge', 'generate', 'generate grid', 'generate lake', 'import', 'trace', 'sheet'];

test.each([
  ...HELPS.map((command) => [`${command} --help`.trim(), 0]),
  ['7', 2],
  ['solve', 2],
  ['solve grid.csv --time 1/2', 2],
  ['solve grid.csv --jsn', 2],
  ['solve grid.csv --start 9,9', 2],
  ['solve grid.csv', 0],
  ['solve lake.txt', 0],
  ['solve 1 hard.csv many.txt taken.csv none.csv --time 0', 2],
  ['solve grid.csv --out lake.txt/out.csv', 2],
  [`solve grid.csv --out ${'9'.repeat(300)}.csv`, 2],
  ['check grid.csv long.out', 0],
  ['check lake.txt day.out', 1],
  ['check many.txt many.out', 2],
  ['check 1 2', 2],
  ['judge grid.csv --run 3/wrong.js', 1],
  ['judge lake.txt --run 3 --save 4', 1],
  ['judge lake.txt --run ./404', 2],
  ['generate grid --size 3 --out new.csv', 0],
  ['generate grid --size 2 --optimum 9', 2],
  ['generate lake --size 3x9 --days 2', 0],
  ['generate lake --size 0', 2],
  ['import blank.png', 2],
  ['import grid.csv', 2],
  ['trace grid.csv long.out', 0],
  ['trace lake.txt', 0],
  ['trace 1/d.txt', 2],
  ['sheet grid.csv lake.txt', 0],
  ['sheet 1', 2],
] as [string, number][])('%s says nothing that is not in the catalogue', (line, expectedStatus) => {
  given(FILES);
  const blank = new Canvas(60, 60);
  fs.writeFileSync(path.join(cwd, 'blank.png'), PNG.sync.write({ ...blank, data: Buffer.from(blank.data) } as PNG));
  const args = [path.join(dist, 'cli.js'), ...line.split(' '), '--lang', PSEUDO];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  const reports = fs.readdirSync(cwd, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.md'));
  const printed = stdout.includes('<html') ? textOfPage(stdout) : stdout;
  const said = [printed, stderr, ...reports.map((name) => fs.readFileSync(path.join(cwd, name), 'utf8'))].join('\n');

  expect(said).toMatch(/\p{Script=Cyrillic}/u);
  expect([status, linesInLatin(said, NAMES)]).toEqual([expectedStatus, []]);
});

/** With its labels, and without its styles. */
function textOfPage(html: string): string {
  const labelIn = (tag: string) => /(?:aria-label|title|alt)="(.*?)"/.exec(tag)?.[1] ?? '';
  return html.replace(/<style>.*?<\/style>|<.*?>/gs, (tag) => `\n${labelIn(tag)}\n`);
}
