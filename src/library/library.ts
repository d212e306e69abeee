// The library's three functions, on the ports of Node or of a browser. Each call has threads of its own, which end with it.
import pLimit from 'p-limit';
import type { Analyst } from '../api/analyst';
import { decode } from '../api/decode';
import { Searches } from '../api/engine/searches';
import type { Solver } from '../api/engine/solver';
import type { Limits, Outcome, Solved, SolveRequest } from '../api/request';
import { message } from '../core/message';
import type { Solution } from '../core/puzzles/solution';
import { catalogue } from '../words/catalogue/en';
import { checkFields, secondsField, solutionFields } from '../words/json';
import { speak } from '../words/language';
import { say } from '../words/say';
import { onAbort } from './aborts';
import type * as Public from './floodthaw';
import { answerTextOf, inputError, limitsOf, orderOf, puzzleInputOf, refuse, remarksOn } from './input';

export interface LibraryPorts {
  readonly cores: number;
  readonly solver: Solver;
  startAnalyst(): Analyst;
}

export function libraryOn({ cores, solver, startAnalyst }: LibraryPorts): typeof Public {
  speak('en', () => catalogue);
  const [turns, hurriedTurns] = [pLimit(cores), pLimit(cores)];

  /** A thousand calls at once must not start a thousand threads. One that is aborted leaves the queue for a quicker one. */
  function inTurn<Result>(signal: AbortSignal | undefined, work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      let isBegun = false;
      const begin = async (): Promise<void> => {
        if (isBegun) return;
        isBegun = true;
        unwatch();
        await work().then(resolve, reject);
      };
      const hurry = (): void => void hurriedTurns(begin);
      const unwatch = onAbort(signal, hurry);
      if (signal?.aborted) hurry();
      else void turns(begin);
    });
  }

  /** An abort takes effect once there is a solution, so that there always is a best so far. */
  async function search(
    request: SolveRequest,
    limits: Limits,
    { signal, onProgress }: Public.Options,
  ): Promise<Solved> {
    const stopping = new AbortController();
    let hasSolution = false;
    let thrown: { readonly error: unknown } | undefined;
    const stopIfDue = (): void => void (hasSolution && (signal?.aborted || thrown) && stopping.abort());
    const improved = (solution: Solution): void => {
      hasSolution = true;
      try {
        if (solution.kind === 'grid' && !stopping.signal.aborted) onProgress?.(plain(solutionFields(solution)));
      } catch (error) {
        thrown = { error };
      }
      stopIfDue();
    };
    const unwatch = onAbort(signal, stopIfDue);
    const searches = new Searches({ solver, limits, stop: stopping.signal });
    const [outcome] = await Promise.all([searches.solve(request, improved), searches.close()]);
    unwatch();
    if (thrown) throw thrown.error;
    return solvedIn(outcome);
  }

  async function withAnalyst<Result>(work: (analyst: Analyst) => Promise<Result>): Promise<Result> {
    const analyst = startAnalyst();
    return work(analyst).finally(() => analyst.dispose());
  }

  async function solve(puzzle: unknown, options: Public.Options = {}): Promise<Public.Solution> {
    const [limits, input] = [limitsOf(options, cores), await puzzleInputOf(puzzle, options)];
    const solved = await inTurn(options.signal, () => search({ puzzle: input }, limits, options));
    const fields = solutionFields(solved.solution, solved.description);
    return plain({ ...fields, seconds: secondsField(solved.seconds), problems: remarksOn(solved.problems) });
  }

  async function check(puzzle: unknown, given: unknown, options: Public.Options = {}): Promise<Public.Check> {
    const [answer, limits] = [answerTextOf(given), limitsOf(options, cores)];
    const input = await puzzleInputOf(puzzle, options);
    return inTurn(options.signal, async () => {
      // A new thread knows no other puzzle, so any name will do.
      const named = { ...input, fingerprint: '' };
      const [{ puzzle, collection, problems }, review] = await withAnalyst(
        async (analyst) => [await analyst.ask('summary', named), await analyst.ask('review', named, answer)] as const,
      );
      if (collection) refuse(message('notOnePuzzle', { count: collection.count }));
      if (!puzzle || !review) throw inputError(problems);
      if (review.is === 'unreadable') throw inputError(review.problems);
      const solved = review.mayBeBeaten ? await search({ puzzle: input, answer }, limits, options) : undefined;
      return plain(checkFields(puzzle.description.kind, review, solved, problems));
    });
  }

  async function generate(wishes: Public.Order): Promise<string> {
    const order = orderOf(wishes);
    const { signal } = wishes;
    return inTurn(signal, async () => {
      signal?.throwIfAborted();
      const stopping = new AbortController();
      const unwatch = onAbort(signal, () => stopping.abort());
      const fill = withAnalyst((analyst) => analyst.fillOrder(order, () => undefined, stopping.signal));
      const filled = await fill.finally(unwatch);
      if (!filled) throw signal?.reason;
      return 'error' in filled ? refuse(filled.error) : decode(filled.value.bytes);
    });
  }

  return { solve: solve as typeof Public.solve, check, generate };
}

function solvedIn(outcome: Outcome): Solved {
  if (outcome.is === 'solved') return outcome;
  if (outcome.is === 'refused') throw inputError(outcome.problems);
  throw new Error(say(outcome.is === 'failed' ? outcome.reason : message('solverFailed', { cause: outcome.is })));
}

/** Exactly what the command would print: no field that is undefined, and nothing shared with the engine. */
function plain<Result>(fields: object): Result {
  return JSON.parse(JSON.stringify(fields));
}
