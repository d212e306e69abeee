import { fork } from 'node:child_process';
import path from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Searches } from '../../../src/api/engine/searches';
import { sharingMemory } from '../../../src/api/engine/solver';
import { processSolver } from '../../../src/host/solver/client';
import { threadSolver } from '../../../src/host/solver/pool';
import { RoundState } from '../../../src/threads/search/round-state';
import { floods } from '../../oracles/flood';
import { randomRows, toCsv } from '../flood/grids';

const DIST = path.resolve('dist');
const LIMITS = { seconds: 600, threads: 2, megabytes: 256 };
const HARD = randomRows(40, 40, 12, 1);
const requestFor = (rows) => ({ puzzle: { content: toCsv(rows) } });

function start(solverIn, requests, limits = {}) {
  const [log, improvements, rounds] = [[], [], []];
  const stopper = new AbortController();
  const port = solverIn(DIST, (line) => log.push(line));
  const solver = { start: (given, listener) => (rounds.push(given), port.start(given, listener)) };
  const searches = new Searches({ solver, limits: { ...LIMITS, ...limits }, stop: stopper.signal });
  const outcomes = requests.map((request) => searches.solve(request, (solution) => improvements.push(solution)));
  const improving = () => vi.waitUntil(() => improvements.length > 1, { timeout: 20_000 });
  const stop = () => stopper.abort();
  onTestFinished(stop);
  return { stop, log, rounds, improvements, improving, outcomes: searches.close().then(() => Promise.all(outcomes)) };
}

describe('threads', () => {
  it('solve a list with a bad file in it', async () => {
    const requests = [
      requestFor([[0, 1, 2]]),
      { puzzle: { content: 'Dear diary' } },
      { puzzle: { content: '1 3\nLXL\n' } },
    ];
    expect(await start(threadSolver, requests).outcomes).toMatchObject([
      { is: 'solved', solution: { moves: [1, 2], lowerBound: 2 } },
      { is: 'refused' },
      { is: 'solved', solution: { days: 1 } },
    ]);
  });

  it('reach the same proof together as one does alone', async () => {
    const requests = [requestFor(randomRows(18, 18, 8, 4))];
    const [alone] = await start(threadSolver, requests, { threads: 1 }).outcomes;
    const [together] = await start(threadSolver, requests, { threads: 3 }).outcomes;
    expect(alone.solution.lowerBound).toBe(alone.solution.moves.length);
    expect(together.solution).toEqual(alone.solution);
  });

  it('keep the best so far when stopped, and skip what had not begun', async () => {
    const run = start(threadSolver, [requestFor(HARD), requestFor(HARD)], { threads: 1 });
    await run.improving();
    run.stop();
    const [first, second] = await run.outcomes;
    expect(first.solution).toEqual(run.improvements.at(-1));
    expect(floods(HARD, first.solution.moves)).toBe(true);
    expect(second).toEqual({ is: 'skipped' });
  });

  it('stop at a bound that was proven earlier, and do not trust moves that come with it', async () => {
    const run = start(threadSolver, [requestFor(HARD)]);
    await run.improving();
    run.stop();
    const { moves } = (await run.outcomes)[0].solution;
    // No search could prove this bound in the time, so only the one given can end it.
    const known = { kind: 'grid', moves: [...moves, 0], lowerBound: moves.length };
    const [spared] = await start(threadSolver, [{ ...requestFor(HARD), known }]).outcomes;
    expect(spared.solution.moves.length).toBeLessThanOrEqual(moves.length);

    const wrong = { kind: 'grid', moves: [1], lowerBound: 1 };
    const [replayed] = await start(threadSolver, [{ ...requestFor([[0, 1, 2]]), known: wrong }]).outcomes;
    expect(replayed.solution).toMatchObject({ moves: [1, 2], lowerBound: 2 });
  });
});

describe('the process', () => {
  const kill = ({ log }) => process.kill(log.find(({ code }) => code === 'processStarted').args.id, 'SIGKILL');

  it('leaves its best solution behind when it is killed', async () => {
    const run = start(processSolver, [requestFor(HARD)]);
    await run.improving();
    kill(run);
    const [outcome] = await run.outcomes;
    expect(outcome).toMatchObject({ is: 'failed', best: run.improvements.at(-1) });
  });

  it('ends when its parent goes', async () => {
    const child = fork(path.join(DIST, 'solver.js'), { execArgv: [], serialization: 'advanced' });
    onTestFinished(() => void child.kill('SIGKILL'));
    child.send({ type: 'start', limits: { ...LIMITS, atOnce: 1 } });
    child.send({ type: 'add', requests: [requestFor(HARD)] });
    await new Promise((resolve) => child.once('message', resolve));
    const ended = new Promise((resolve) => child.once('exit', () => resolve('ended')));
    child.disconnect();
    expect(await ended).toBe('ended');
  });

  it('fails every request if it cannot run', async () => {
    const run = start((_, log) => processSolver(path.resolve('absent'), log), Array(9).fill(requestFor([[0]])));
    expect((await run.outcomes).map(({ is }) => is)).toEqual(Array(9).fill('failed'));
    expect(run.rounds).toHaveLength(3);
  });

  it('is replaced for the requests that it never reached', async () => {
    const run = start(processSolver, [requestFor(HARD), requestFor([[0, 1]])], { threads: 1 });
    await run.improving();
    kill(run);
    expect(await run.outcomes).toMatchObject([{ is: 'failed' }, { is: 'solved' }]);
  });
});

describe('memory', () => {
  const HUNGRY = requestFor(randomRows(22, 22, 8, 1));
  const ENOUGH = 16;
  const isProven = ({ solution }) => solution.lowerBound === solution.moves.length;

  it('that proves a grid on one thread proves it on many, among others [long]', async () => {
    const [starved] = await start(threadSolver, [HUNGRY], { threads: 1, megabytes: ENOUGH / 4, seconds: 1 }).outcomes;
    expect(isProven(starved)).toBe(false);
    const run = start(threadSolver, Array(4).fill(HUNGRY), { threads: 16, megabytes: ENOUGH });
    expect((await run.outcomes).map(isProven)).toEqual([true, true, true, true]);
    // They did not all fit at once, so they took turns: half as many as had run, however many threads there are.
    expect(run.rounds.slice(0, 2).map(({ atOnce }) => atOnce)).toEqual([16, 2]);
  });

  it('is divided among the jobs that run at once, and given back', async () => {
    const allowed = [];
    const port = threadSolver(DIST);
    const solver = sharingMemory({
      start(limits, listener) {
        const round = port.start(limits, listener);
        const [at, allow] = [allowed.length, round.allow.bind(round)];
        return Object.assign(round, { allow: (megabytes) => allow((allowed[at] = megabytes)) });
      },
    });
    const jobs = [0, 1].map(() => start(() => solver, [requestFor(HARD)], { threads: 1 }));
    expect(allowed).toEqual([128, 128]);
    jobs[1].stop();
    await jobs[1].outcomes;
    await expect.poll(() => allowed[0]).toBe(256);
  });

  it('is all planned with by a search that begins beside another job, unless it has had to give way', () => {
    const state = RoundState.forLeaders(1);
    state.allow(128);
    const planned = [true, false].map((isRetry) => state.plan(0, { megabytes: 256, isRetry }) / 2 ** 20);
    expect(planned).toEqual([128, 256]);
    expect([100, 200].map((megabytes) => state.claim(0, megabytes * 2 ** 20))).toEqual([true, false]);
  });

  it('is given up by a search that holds more than its new share, which goes on from its best', async () => {
    const solver = sharingMemory(threadSolver(DIST));
    const solve = start(() => solver, [requestFor(HARD)], { threads: 1 });
    await solve.improving();
    const best = solve.improvements.at(-1);
    // Rounds without requests start no threads, and these leave it a quarter of a megabyte.
    const others = Array.from({ length: 1023 }, () => solver.start({ ...LIMITS, atOnce: 1 }, {}));
    await expect.poll(() => solve.rounds.length, { timeout: 20_000 }).toBe(2);
    solve.stop();
    const [{ solution }] = await solve.outcomes;
    expect([solution.moves.length <= best.moves.length, floods(HARD, solution.moves)]).toEqual([true, true]);
    for (const round of others) round.close();
  });
});
