// Judges real programs.
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { installedName } from '../../../src/host/judge/tools';
import { IS_WINE } from '../../setup/system';
import { usePythonAndCompiler } from '../../setup/tools';
import { CLI, cwd, given, GRID, jsonLines, LAKE, read, run } from './command';

const PROGRAMS = path.resolve('test/fixtures/programs');
const SWANS = fs.readFileSync(path.join(PROGRAMS, 'swans.py'), 'utf8');
const built = fs.mkdtempSync(path.join(os.tmpdir(), 'floodthaw-'));
const compiled = (name: string, fault = '') => `"${path.join(built, `${name}.exe`)}" ${fault}`;
const compile = (name: string) =>
  promisify(execFile)(installedName('g++')!, [
    '-O1',
    '-std=gnu++17',
    '-o',
    path.join(built, `${name}.exe`),
    path.join(PROGRAMS, `${name}.cpp`),
  ]);

beforeAll(usePythonAndCompiler);
beforeAll(async () => void (await Promise.all(['lake', 'flood'].map(compile))));
afterAll(() => fs.rmSync(built, { recursive: true }));

/** The limit is one that no load can reach. */
function judge(command: string, ...rest: string[]) {
  const { status, stdout, stderr } = run('judge', '--json', '--limit', '600', '--run', command, ...rest);
  const cases = stdout ? jsonLines(stdout) : [];
  return { status, stderr, ...cases.pop(), cases };
}

/** A JavaScript program, with a solver that is right. */
function script(body: string, name = 'main.mjs') {
  const solver = fs.readFileSync(path.join(PROGRAMS, 'lake.mjs'), 'utf8');
  const imports = "import fs from 'node:fs'; import { spawn } from 'node:child_process';";
  const solve = "const solve = (file) => String(firstMeeting(fs.readFileSync(file, 'utf8')));";
  given({ [name]: [imports, solver, solve, body].join('\n'), 'lake.txt': LAKE });
}

describe('lakes', () => {
  test('a right program passes the whole suite', () => {
    const { status, cases, summary, counterexample } = judge(compiled('lake'), '--kind', 'lake');
    expect([status, counterexample]).toEqual([0, undefined]);
    expect(summary).toMatchObject({ cases: cases.length, accepted: cases.length, skipped: 0 });
    expect(cases[0]).toMatchObject({ case: 'tiny LL', verdict: 'accepted', seconds: expect.any(Number) });
    expect(cases.at(-1)).toMatchObject({ rows: 1500, columns: 1500 });
  });

  test('a Python program forgets that a swan is water, which shows on LXL', () => {
    given({ 'swans.py': SWANS });
    const { status, stdout } = run('judge', '--kind', 'lake', '--limit', '600', '--run', 'swans.py');
    expect(status).toBe(1);
    expect(stdout).toContain(
      'the smallest failing input that was found.\n\n    1 3\n    LXL\n\nExpected: 1\nGot:      -1\n',
    );
    expect(stdout).toContain('It does not count a swan’s cell as water');
  });

  test('with that bug mended, it and the sample are right', () => {
    given({
      'swans.py': SWANS.replace('content == WATER', 'content in (WATER, SWAN)'),
      'swans.mjs': fs
        .readFileSync('samples/swans.mjs', 'utf8')
        .replace("lake[cell] === '.'", "'.L'.includes(lake[cell])"),
      'a.txt': LAKE,
    });
    for (const program of ['swans.py', 'swans.mjs'])
      expect(judge(program, 'a.txt', path.resolve('samples/lake-40x80.txt')).summary.accepted).toBe(2);
  });

  test.each([
    ['swan', 'swanIsNotWater', '1 3\nLXL\n'],
    ['melts', 'meltsDiagonally', expect.stringMatching(/^(2 4|4 2|3 3)\n/)],
    ['swims', 'swimsDiagonally', '2 2\nLX\nXL\n'],
    ['half', 'halfTheIce', expect.stringMatching(/^\d \d\n/)],
    ['late', 'dayLate', '1 2\nLL\n'],
    ['early', 'dayEarly', '1 3\nLXL\n'],
    ['zero', undefined, '1 3\nLXL\n'],
  ])('the fault "%s" is shrunk, and found to be %s', (fault, mistake, puzzle) => {
    given({
      'a.txt': '4 4\nLXXX\nXXXX\nXXXX\nXXXL\n',
      'b.txt': '1 9\nLX.X.X.XL\n',
      'c.txt': '3 3\nLXX\nX.X\nXXL\n',
    });
    const { status, counterexample } = judge(compiled('lake', fault), '.');
    expect(counterexample).toMatchObject({ verdict: 'wrong', puzzle, minimal: true });
    expect([status, counterexample.mistake]).toEqual([1, mistake]);
  });

  test('a forgotten swan ends at LXL, although it is a wrong day on the file and a crash there', () => {
    given({ 'a.txt': '1 7\nLXX.XXL\n' });
    const { cases, counterexample } = judge(compiled('lake', 'stuck'), 'a.txt');
    expect(cases).toMatchObject([{ verdict: 'wrong' }]);
    expect(counterexample).toMatchObject({ verdict: 'crashed', puzzle: '1 3\nLXL\n', mistake: 'swanIsNotWater' });
  });

  test('a crash is shrunk, and saved beside what is there', () => {
    given({ 'out/failing-lake.txt': 'mine' });
    const { counterexample } = judge(compiled('lake', 'crash'), path.resolve('samples/lake-8x16.txt'), '--save', 'out');
    expect(counterexample.verdict).toBe('crashed');
    expect(counterexample.puzzle.match(/X/g)).toHaveLength(5);
    expect([read('out/failing-lake.txt'), read('out/failing-lake-2.txt')]).toEqual(['mine', counterexample.puzzle]);
    expect(judge(compiled('lake'), 'out').summary).toMatchObject({ cases: 1, accepted: 1 });
  });
});

describe('grids', () => {
  test('a longer solution passes, and counts in the total', () => {
    given({ 'a.csv': GRID, 'b.csv': '5;5;6\n4;5;6\n6;4;6\n' });
    const { status, cases, summary } = judge(compiled('flood'), '.');
    expect(cases[1]).toMatchObject({ case: 'b.csv', verdict: 'longer', moves: 3, best: 2 });
    expect([status, summary.moves, summary.best]).toEqual([0, cases[0].moves + 3, 6]);
  });

  test('--optimal finds a smallest grid on which it is longer, and the move that loses', () => {
    const { status, counterexample } = judge(compiled('flood'), '--kind', 'grid', '--optimal');
    expect(counterexample).toMatchObject({ verdict: 'longer', rows: 3, columns: 3 });
    expect([status, counterexample.message]).toEqual([1, expect.stringContaining('costs 1 move')]);
  });

  test('a move after the end is the one to leave out', () => {
    // The first of the tiny grids, so that shrinking has none to try. The 1 is the count of moves.
    given({ 'a.csv': '0,0\n0,0\n', 'one.js': 'console.log("1\\n0")' });
    const { counterexample } = judge('one.js', 'a.csv', '--optimal');
    expect(counterexample.message).toContain('Move 1 costs 1 move. Stop before it.');
  });

  test('a program that reads one digit a cell fails on more than ten colours', () => {
    given({ 'a.csv': '3,1,0,2\n7,5,4,6\n0,10,8,9\n0,0,0,0\n' });
    const { counterexample } = judge(compiled('flood', 'digit'), 'a.csv');
    expect(counterexample).toMatchObject({ verdict: 'wrong', puzzle: expect.stringContaining('10') });
  });
});

describe('ways to take a case', () => {
  const devices = process.platform === 'win32' ? ['0', '1'] : ["'/dev/stdin'", "'/dev/stdout'"];

  test.each([
    ['devices', 'node main.mjs', `fs.writeFileSync(${devices[1]}, solve(${devices[0]}))`],
    ['paths', 'main.mjs {input} --to={output}', 'fs.writeFileSync(process.argv[3].slice(5), solve(process.argv[2]))'],
    ['a shell', 'node main.mjs < {input} > "{output}"', 'console.log(solve(0))'],
    ['endless noise', 'main.mjs', 'fs.writeSync(2, Buffer.alloc(4e7, 46)); console.log(solve(0))'],
  ])('%s', (_, command, body) => {
    script(body);
    expect(judge(command, 'lake.txt')).toMatchObject({ status: 0, cases: [{ verdict: 'accepted' }] });
  });

  test('debugging before the answer is the wrong format, unless that is allowed', () => {
    script("console.log('day', 1); console.log(solve(0))");
    const { status, cases } = judge('main.mjs', 'lake.txt');
    expect([status, cases]).toMatchObject([
      1,
      [{ verdict: 'format', message: expect.stringMatching(/standard error/) }],
    ]);
    expect(judge('main.mjs', 'lake.txt', '--lenient').status).toBe(0);
  });

  test('fixed names touch no file of the user’s, and a path with spaces and quotes stays a path', () => {
    script("fs.writeFileSync('LAKE.out', solve('LAKE.in')); fs.writeFileSync('log', '')", "Bo's work/a b.mjs");
    given({ 'LAKE.in': 'mine', 'LAKE.out': 'mine', log: 'mine' });
    expect(judge(`node "Bo's work/a b.mjs"`, 'lake.txt', '--input', 'LAKE.in', '--output', 'LAKE.out').status).toBe(0);
    expect(['LAKE.in', 'LAKE.out', 'log'].map(read)).toEqual(['mine', 'mine', 'mine']);
  });

  test('a path with spaces and quotes needs no quotes when it is the whole command', () => {
    script('console.log(solve(0))', "Bo's work/a b.mjs");
    expect(judge("Bo's work/a b.mjs", 'lake.txt').status).toBe(0);
  });

  test('with fixed names, a cd does not lead among the user’s files, and lists of paths still work', () => {
    const findsAll = 'process.argv[2].split(path.delimiter).every((each) => fs.existsSync(each))';
    script(`import path from 'node:path'; if (${findsAll}) fs.writeFileSync('out', solve('in'))`, 'work/main.mjs');
    given({ 'work/in': 'mine', 'work/out': 'mine', 'work/a.jar': '', 'work/b.jar': '' });
    const command = `cd work && node main.mjs a.jar${path.delimiter}b.jar`;
    expect(judge(command, 'lake.txt', '--input', 'in', '--output', 'out').status).toBe(0);
    expect(['work/in', 'work/out'].map(read)).toEqual(['mine', 'mine']);
  });

  test('an earlier answer does not pass for the next', () => {
    script(
      "if (!fs.existsSync(process.argv[2] + '/ran')) fs.writeFileSync('out', '0'); fs.writeFileSync(process.argv[2] + '/ran', '')",
    );
    const { cases } = judge('main.mjs .', '--kind', 'lake', '--output', 'out');
    expect(cases.map(({ message }) => message)).toEqual(['Right: 0 days.', 'Unreadable: out was not written.']);
  });
});

describe('programs that misbehave', () => {
  /** One child stays in the program's group, and one leaves it, unless `taskkill` is Wine's, which ends no children. */
  const FORKS = `
    const children = [false, ${!IS_WINE}].map((detached) => spawn(process.execPath, ['-e', 'setInterval(Date, 1e3)'], { detached }));
    fs.writeFileSync('draft', [process, ...children].map(({ pid }) => pid).join());
    fs.renameSync('draft', 'pids');`;
  const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 50_000 });
  const isRunning = (pid: string) =>
    process.platform === 'win32'
      ? spawnSync(process.execPath, ['-e', `process.kill(${pid}, 0)`]).status === 0
      : /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);

  test('one that hangs times out', () => {
    script("if (fs.existsSync('ran')) for (;;); fs.writeFileSync('ran', ''); console.log(0)");
    const { status, counterexample } = judge('main.mjs', '--kind', 'lake', '--limit', '0.3');
    expect([status, counterexample.verdict]).toEqual([1, 'timeout']);
  });

  test('one that floods its output is ended with its children', async () => {
    script(`${FORKS} for (;;) fs.writeSync(1, Buffer.alloc(1e5, 46));`);
    const { cases } = judge('main.mjs', '--kind', 'lake');
    expect(cases).toMatchObject([{ verdict: 'unreadable', message: expect.stringContaining('16 MiB') }]);
    await eventually(() => expect(read('pids').split(',').filter(isRunning)).toEqual([]));
  });

  test.runIf(process.platform === 'linux')('children that outlive it are ended, in its group or not', async () => {
    script(`${FORKS} console.log(solve(0)); process.exit();`);
    expect(judge('main.mjs', 'lake.txt').status).toBe(0);
    await eventually(() => expect(read('pids').split(',').filter(isRunning)).toEqual([]));
  });

  // On Windows, every signal ends a process as SIGKILL does, and the judge's process with it.
  for (const signal of process.platform === 'win32' ? [] : (['SIGINT', 'SIGKILL'] as const)) {
    test(`nothing is left after ${signal}`, async () => {
      script(FORKS);
      const env = { ...process.env, TMPDIR: fs.mkdtempSync(path.join(cwd, 'tmp')) };
      const command = spawn(process.execPath, [CLI, 'judge', 'lake.txt', '--limit', '600', '--run', 'main.mjs'], {
        cwd,
        env,
      });
      await eventually(() => read('pids'));
      command.kill(signal);
      expect((await once(command, 'exit'))[0]).toBe(signal === 'SIGINT' ? 130 : null);
      await eventually(() => expect(read('pids').split(',').filter(isRunning)).toEqual([]));
      await eventually(() => expect(fs.readdirSync(env.TMPDIR)).toEqual([]));
    });
  }
});

test.each([
  [['no-such-program', '--kind', 'lake'], 'no-such-program was not found'],
  [['node gone.js', 'b.txt'], /gone\.js.*could not start/s],
  ...(process.platform === 'win32' ? [] : [[['gone < {input}', 'b.txt'], /gone.*could not start/s] as const]),
  [['bad.cpp', '--kind', 'lake'], /bad\.cpp:1:\d+: error.*could not compile/s],
  [['a "b', '--kind', 'lake'], 'not closed'],
  [['a'], '--kind'],
  [['a', 'a.csv', 'b.txt'], 'both lakes and grids'],
  [['a', 'a.csv', 'gone.csv'], 'gone.csv: error'],
  [['a', 'a.csv', '--input', '../a.csv'], 'not the name of a file in the folder'],
])('--run %j is refused', ([command, ...rest], why) => {
  given({ 'bad.cpp': 'int main() { oops }\n', 'a.csv': GRID, 'b.txt': LAKE });
  const { status, stderr, cases } = judge(command, ...rest);
  expect([status, cases]).toEqual([2, []]);
  expect(stderr).toMatch(why);
});
