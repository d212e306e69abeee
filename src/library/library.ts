// The library's three functions, on the ports of Node or of a browser. Each call has threads of its own, which end with it.
import type { Analyst } from '../api/analyst';
import { decode } from '../api/decode';
import { Searches } from '../api/engine/searches';
import type { Solver } from '../api/engine/solver';
import type { Limits, Outcome, Solved, SolveRequest } from '../api/request';
import { labelsOf } from '../core/formats/answers/written-moves';
import { writeGame } from '../core/formats/solution-file';
import { message } from '../core/message';
import type { Review } from '../core/puzzles/review';
import type { Solution } from '../core/puzzles/solution';
import { catalogue } from '../words/catalogue/en';
import { checkFields, secondsField, solutionFields } from '../words/json';
import { speak } from '../words/language';
import { say } from '../words/say';
import { onAbort } from './aborts';
import type * as Public from './floodthaw';
import { answerOf, inputError, limitsOf, orderOf, puzzleInputOf, refuse, remarksOn } from './input';
import { Turns } from './turns';

export interface LibraryPorts {
  readonly cores: number;
  readonly solver: Solver;
  startAnalyst(): Analyst;
}

export function libraryOn({ cores, solver, startAnalyst }: LibraryPorts): typeof Public {
  speak('en', () => catalogue);
  const turns = new Turns(cores);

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
    const [outcome] = await turns.withThreads(limits.threads, (threads) => {
      const searches = new Searches({ solver, limits: { ...limits, threads }, stop: stopping.signal });
      return Promise.all([searches.solve(request, improved), searches.close()]);
    });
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
    const solved = await turns.take(options.signal, () => search({ puzzle: input }, limits, options));
    const fields = solutionFields(solved.solution, solved.description);
    return plain({ ...fields, seconds: secondsField(solved.seconds), problems: remarksOn(solved.problems) });
  }

  async function check(puzzle: unknown, given: unknown, options: Public.Options = {}): Promise<Public.Check> {
    const [answer, limits] = [answerOf(given), limitsOf(options, cores)];
    const input = await puzzleInputOf(puzzle, options);
    return turns.take(options.signal, async () => {
      // A new thread knows no other puzzle, so any name will do.
      const named = { ...input, fingerprint: '' };
      const reviewBy = (analyst: Analyst): Promise<Review | undefined> =>
        typeof answer === 'string' ? analyst.ask('review', named, answer) : analyst.ask('reviewList', named, answer);
      const [{ puzzle, collection, problems }, review] = await withAnalyst(
        async (analyst) => [await analyst.ask('summary', named), await reviewBy(analyst)] as const,
      );
      if (collection) refuse(message('notOnePuzzle', { count: collection.count }));
      if (!puzzle || !review) throw inputError(problems);
      if (review.is === 'unreadable') throw inputError(review.problems);
      const moves = review.mayBeBeaten ? review.moves : undefined;
      const request = moves && { puzzle: input, answer: writeGame(labelsOf(moves), moves.symbols) };
      const solved = request && (await search(request, limits, options));
      return plain(checkFields(puzzle.description.kind, review, solved, problems));
    });
  }

  async function generate(wishes: Public.Order): Promise<string> {
    const order = orderOf(wishes);
    const { signal } = wishes;
    return turns.take(signal, async () => {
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
