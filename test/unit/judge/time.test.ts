// A real program's times depend on the machine's load, so these programs only say how long they would take.
import { expect, test } from 'vitest';
import { casesIn, suiteFor } from '../../../src/api/judge/cases';
import { Judge } from '../../../src/api/judge/judge';
import { judgeAll } from '../../../src/api/judge/judge-all';
import type { Findings, Rules } from '../../../src/api/judge/request';
import type { Machine, Runner } from '../../../src/api/judge/trials';
import { openPuzzle } from '../../../src/api/read';
import { inputOf } from '../../../src/core/judge/board';
import type { Case } from '../../../src/core/judge/case';
import type { Kind } from '../../../src/core/kind';
import { thawDays } from '../../../src/core/lake/thaw';
import { costOf } from '../../../src/core/puzzles/solution';
import { Watch } from '../../../src/host/judge/watch';
import { closingLines } from '../../../src/words/failures';
import { describeGrowth } from '../../../src/words/growth';
import { describeFindings } from '../../../src/words/judging';

const SUITE = suiteFor('lake');
const UP_TO_400 = SUITE.filter(({ group, rows }) => group !== 'edge' && rows <= 400);
const RUNNING = new AbortController().signal;

type Cost = (input: string, days: number) => number;

const solve = (content: string) => openPuzzle({ content }).puzzle!.solve({ thaw: thawDays, report() {} } as never);

function programTaking(secondsFor: Cost, isMeasured = true): Runner {
  return {
    async execute(input, cutOff) {
      const days = costOf(solve(input));
      const needed = secondsFor(input, days);
      const seconds = Math.min(needed, cutOff.seconds);
      const ending =
        needed > seconds
          ? ({ is: 'outOfTime', seconds } as const)
          : ({ is: 'exited', exitCode: 0, signal: null } as const);
      return { seconds, cpuSeconds: isMeasured ? seconds : undefined, ending, output: String(days), errors: '' };
    },
  };
}

function judge(cases: Case[], program: Runner | Cost, rules: Rules = {}) {
  const machine = {
    program: typeof program === 'function' ? programTaking(program) : program,
    megabytes: 8000,
    solve: async (board) => ({ solution: solve(inputOf(board)) }),
  } as Machine;
  return judgeAlone('lake', cases, { limit: 1, ...rules }, machine);
}

function judgeAlone(kind: Kind, cases: Case[], rules: Rules, machine: Machine): Promise<Findings> {
  return new Promise((resolve, reject) => {
    const judge = new Judge(kind, cases, rules, machine, () => undefined);
    const candidate = {
      judge,
      concluded: async (findings) => resolve(findings),
      brokeDown: async (error) => reject(error),
    };
    judgeAll([candidate], { cases, rules, solve: machine.solve }, RUNNING).catch(reject);
  });
}

const reportOn = async (cost: Runner | Cost) => closingLines(await judge(UP_TO_400, cost), 'options').join('\n');
const dayByDay: Cost = (input, days) => 0.05 + (input.length * days) / 2e6;
const slowButSteady: Cost = (input) => 0.05 + input.length / 1e5;

test('by the clock, a cold start does not time out the first case, but a slow program does', async () => {
  const times = [4, 0.5];
  const [cold, slow] = [() => times.shift()!, () => 4].map((cost) => programTaking(cost, false));
  expect((await judge(SUITE.slice(0, 1), cold)).summary.failed).toBe(0);
  expect((await judge(SUITE.slice(0, 1), slow)).summary.verdicts.timeout).toBe(1);
});

test('a time-out ends only its own shape, and the growth counts the size that timed out', async () => {
  const findings = await judge(UP_TO_400, dayByDay);
  expect(describeFindings(findings)).toMatch(/^No wrong answer, but out of time: \d+ accepted, \d timed out/);
  const [heading, solid, , , random] = describeGrowth(findings.growth!);
  expect(heading).toMatch(/^Shape +50×50 +100×100 +200×200 +400×400 +Per doubling$/);
  expect(solid).toMatch(/^solid +0.11 s +0.55 s +> 3 s +> ×5$/);
  expect(random).not.toContain('>');
});

test.each<[string, Cost]>([
  ['scans the lake each day', dayByDay],
  [
    'first warms up, and then works daily',
    (input, days) => (input.length > 9000 ? 0.2 : 0.05) + (input.length * days) / 5e6,
  ],
  ['starts slowly, and swims from the start each day', (input, days) => 0.4 + (input.split('.').length * days) / 2e6],
])('a program that %s is told so', async (_, cost) => {
  expect(await reportOn(cost)).toMatch(/takes [\d.]+ s with 2 days, and .* with \d\d+ days\.\n.*again for each day/);
});

test.each<[string, Cost]>([
  ['from the smallest size', (_, days) => 0.05 + 2 ** days / 1e8],
  ['from a larger size', (_, days) => 0.05 + 1.4 ** days / 1e9],
])('a program whose queue multiplies %s is not told that it works daily', async (_, cost) => {
  const report = await reportOn(cost);
  expect(report).toContain('put a cell in its queue many times');
  expect(report).not.toContain('again for each day');
});

test('one that is only somewhat slow runs on, and its method is praised', async () => {
  const report = await reportOn(slowButSteady);
  expect(report).toContain('The method looks right');
  expect(report).toContain('Right answers, but 1.65 s against a limit of 1 s on this computer');
});

test.each<[string, Cost]>([
  ['searches the days by halves', (input, days) => (input.length * Math.log2(days + 1)) / 4e5],
  ['has a queue that grows slower as it fills', (input) => input.length ** 2 / 2e9],
  ['hangs on one large shape', (input, days) => (days > 300 ? Infinity : slowButSteady(input, days))],
])('nothing is said of the method of a program that %s', async (_, cost) => {
  const report = await reportOn(cost);
  expect(report).toContain('Per doubling');
  expect(report).not.toMatch(/method|each day/);
});

test('after a time-out that is not on the largest size, no case runs on', async () => {
  const { growth } = await judge(UP_TO_400, (input) => input.length / 2e4);
  const lastTimes = growth!.series.map(({ times }) => times.at(-1));
  expect(lastTimes.map((time) => time!.isCutOff)).toEqual([undefined, true, true, true]);
});

test('a slow Python program is tried under PyPy, or told of it', async () => {
  const python = { ...programTaking(slowButSteady), language: 'python' } as const;
  expect(await reportOn(python)).toContain('PyPy is often several times faster');
  expect(await reportOn({ ...python, underPyPy: () => programTaking(() => 0.25) })).toContain(
    'PyPy, that case takes 0.25 s',
  );
  expect(await reportOn({ ...python, underPyPy: () => programTaking(() => 9) })).not.toContain('PyPy');
});

test('neither PyPy nor its time on a small lake gives hope to a program that works daily', async () => {
  const python = { ...programTaking((input, days) => (input.length * days) / 3e6), language: 'python' } as const;
  const report = await reportOn({ ...python, underPyPy: () => programTaking(() => 0.25) });
  expect(report).toMatch(/again for each day.*No wrong answer, but out of time/s);
  expect(report).not.toContain('PyPy');
});

test('a time-out on a file of the user’s is explained by the built-in shapes', async () => {
  const { cases } = casesIn('long.txt', { content: `1 9000\nL${'X'.repeat(8998)}L\n` });
  const { summary, growth } = await judge(cases, (input) => input.length / 5000);
  expect(summary.cases).toBe(1);
  expect(growth!.series[0].times).toEqual([
    { side: 50, seconds: 0.5112 },
    { side: 100, seconds: 1, isCutOff: true },
  ]);
});

test('so is a time-out on an edge case', async () => {
  const oneRow = SUITE.filter(({ name }) => name === 'one-row');
  const { summary, growth } = await judge(oneRow, (input) => input.length / 1000);
  expect(summary.verdicts.timeout).toBe(1);
  expect(growth!.series.map(({ shape }) => shape)).toEqual(['solid', 'channel', 'natural', 'random']);
});

test('a search that gives out on small grids shows its growth over those', async () => {
  const program = {
    async execute(input, cutOff) {
      const needed = 10 ** (input.match(/\n/g)!.length - 4);
      const seconds = Math.min(needed, cutOff.seconds);
      const ending = needed > seconds ? { is: 'outOfTime', seconds } : { is: 'exited', exitCode: 0, signal: null };
      const everyColour = [...new Set(input.match(/\d+/g))].join('\n');
      return { seconds, cpuSeconds: seconds, ending, output: `${everyColour}\n`.repeat(25), errors: '' };
    },
  } as Runner;
  const solution = { kind: 'grid', moves: [], lowerBound: 0 };
  const machine = { program, megabytes: 8000, solve: async () => ({ solution }) } as unknown as Machine;
  const { growth } = await judgeAlone('grid', suiteFor('grid'), { limit: 2 }, machine);
  expect(describeGrowth(growth!)[1]).toMatch(/^random +0.10 s +1.00 s +> 6 s/);
});

test('a program that hangs wherever there is no open water ends at LXL', async () => {
  const { cases } = casesIn('solid.txt', { content: '2 3\nLXX\nXXL\n' });
  const { counterexample } = await judge(cases, (input) => (input.includes('.') ? 0.1 : Infinity));
  expect(counterexample).toMatchObject({ puzzle: '1 3\nLXL\n', trial: { verdict: 'timeout' } });
});

test('for part marks, a hang ends only its own group', async () => {
  const small = SUITE.filter(({ rows, columns }) => rows * columns < 300);
  const { summary } = await judge(small, (input) => (input.length < 9 ? Infinity : 0.1), { everyGroup: true });
  expect(summary).toMatchObject({ failed: 1, skipped: 85 });
});

test.each([
  ['works on a computer that gives it a tenth of a core', (at: number) => ({ cpuSeconds: at / 10 }), 'outOfTime', 21],
  ['waits', () => ({ cpuSeconds: 0 }), 'idle', 8],
  ['waits, and stirs now and then', (at: number) => ({ cpuSeconds: at / 1000 }), 'idle', 51],
  ['cannot be measured', () => ({}), 'outOfTime', 3],
  ['runs away with memory', (at: number) => ({ cpuSeconds: at / 10, megabytes: 200 * at }), 'outOfMemory', 4],
])('a program that %s is ended', (_, figuresAt, is, when) => {
  let now = 0;
  const watch = new Watch({ seconds: 2, idleSeconds: 7, megabytes: 256 }, () => now);
  let ending;
  while (!ending) ending = watch.note(figuresAt(++now));
  expect([ending.is, now]).toEqual([is, when]);
});

test('a glimpse of the memory is not told as its peak, unless it is over the limit', () => {
  const peakAfter = (megabytes: number) => {
    const watch = new Watch({ seconds: 2, idleSeconds: 7, megabytes: 256 });
    watch.note({ cpuSeconds: 0, megabytes });
    return watch.settle({ cpuSeconds: 0.1 }).megabytes;
  };
  expect([100, 300].map(peakAfter)).toEqual([undefined, 300]);
});
