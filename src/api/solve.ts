import { refusal } from '../core/formats/problem';
import { writeGame } from '../core/formats/solution-file';
import { message } from '../core/message';
import { symbolsOf, type Puzzle, type SolveContext } from '../core/puzzles/puzzle';
import {
  boundOf,
  costOf,
  floodSolution,
  gapOf,
  merged,
  movesOf,
  textOf,
  withBound,
  type Solution,
} from '../core/puzzles/solution';
import { decode, type Content } from './decode';
import { openPuzzle } from './read';
import type { Outcome, Solved, SolveRequest } from './request';

interface TimedContext extends Omit<SolveContext, 'shouldStop'> {
  /** Makes a stop signal that also comes by itself, at this multiple of the time limit. */
  readonly stopAt: (share: number) => () => boolean;
  /** Hears what is about to be searched. */
  readonly begin?: (puzzle: Pick<Solved, 'description' | 'problems'> & { readonly known?: Solution }) => void;
}

/**
 * When the search for the best and then the one for lost moves must end, as multiples of the time limit. A check has to
 * find and prove all that a solve would, so its lost moves may take overtime. A player asks only for the lost moves.
 */
const DEADLINES = { check: { best: 1, losses: 1.25 }, player: { best: 0.5, losses: 1 } };

/** Reads and solves one puzzle on the calling thread. Never throws. */
export function solve(request: SolveRequest, context: TimedContext): Outcome {
  const started = performance.now();
  let best: Solution | undefined;
  try {
    const { puzzle: whole, collection, problems } = openPuzzle(request.puzzle);
    if (collection) {
      const { count } = collection;
      return { is: 'refused', problems: [refusal(message('notOnePuzzle', { count }))], puzzleCount: count };
    }
    if (!whole) return { is: 'refused', problems };
    const puzzle = request.opening ? whole.after?.(request.opening) : whole;
    if (!puzzle) return { is: 'refused', problems: [refusal(message('movesUnplayable', {}))] };

    const symbols = symbolsOf(puzzle.description);
    const own = solutionOf(puzzle, request.answer ?? (request.game && writeGame(request.game, symbols)));
    const game = movesOf(own) ?? request.game;
    const known = bestKnown(puzzle, request, own);
    context.begin?.({ description: puzzle.description, problems, known });
    const report = (found: Solution): void => context.report((best = found));
    const deadlines = request.game ? DEADLINES.player : DEADLINES.check;
    const shouldStop = context.stopAt(deadlines.best);
    const { beam, thaw, memoryBytes } = context;
    const found = final(puzzle, known, request) ?? puzzle.solve({ beam, thaw, memoryBytes, known, report, shouldStop });
    const lowerBound = boundOf(found);
    const isUnbeaten = own && costOf(own) === costOf(found);
    const resources = { beam, memoryBytes, shouldStop: context.stopAt(deadlines.losses) };
    const lossReport =
      game &&
      (isUnbeaten
        ? { losses: [], bestMoves: game, lowerBound, symbols }
        : puzzle.findLosses?.(game, found, resources, request));
    const solution = merged(found, lossReport && floodSolution(lossReport.bestMoves, lossReport.lowerBound, symbols));
    const seconds = (performance.now() - started) / 1000;
    return { is: 'solved', solution, description: puzzle.description, seconds, problems, lossReport };
  } catch (error) {
    return { is: 'failed', reason: message('solverFailed', { cause: String(error) }), best };
  }
}

/** What is known, if it needs no search. */
function final(puzzle: Puzzle, known: Solution | undefined, { isCarriedOver }: SolveRequest): Solution | undefined {
  if (!known || gapOf(known) === 0) return known;
  return isCarriedOver ? withBound(known, puzzle.quickBound()) : undefined;
}

function solutionOf(puzzle: Puzzle, answer: Content | undefined): Solution | undefined {
  const standing = answer === undefined ? undefined : puzzle.standingOf(decode(answer));
  return standing?.is === 'wrong' ? undefined : standing?.solution;
}

function bestKnown(
  puzzle: Puzzle,
  { known, saved, bypassed }: SolveRequest,
  own: Solution | undefined,
): Solution | undefined {
  const text = known?.kind === 'grid' ? writeGame(known.moves, symbolsOf(puzzle.description)) : known && textOf(known);
  const others = [saved, bypassed, text].map((each) => solutionOf(puzzle, each));
  const valid = [own, ...others].filter((each) => each !== undefined);
  return valid.length > 0 ? withBound(valid.reduce(merged), known ? boundOf(known) : 0) : undefined;
}
