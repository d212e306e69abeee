// Results as the command's JSON and the library give them. The fields are released, so none may change.
import { check, lossesIn, mistakeIn } from '../api/check';
import type { Outcome } from '../api/request';
import { spellAll } from '../core/formats/colours/symbols';
import type { Problem } from '../core/formats/problem';
import { RELEASED_KIND, type Kind } from '../core/kind';
import { moveLimitOf, type Description } from '../core/puzzles/puzzle';
import type { Review } from '../core/puzzles/review';
import { boundOf, costOf, gapOf, type Solution } from '../core/puzzles/solution';
import { adviseFormats, type Reader } from './reading';
import { say, sayTo } from './say';

/** A problem as it is printed. */
export interface Remark {
  readonly severity: Problem['severity'];
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

export function remarkOn(problem: Problem): Remark {
  return remarkTo('user', problem);
}

export function remarkTo(reader: Reader, { severity, message, range }: Problem): Remark {
  const advice = message.code === 'ambiguous' ? ` ${adviseFormats(reader, message.args.readings)}` : '';
  return { severity, message: sayTo(reader, message) + advice, ...range?.start };
}

export function solutionFields(solution: Solution, description?: Description): object {
  if (solution.kind === 'lake') return solution;
  const { kind, moves, symbols, lowerBound, limitedBy } = solution;
  const moveLimit = moveLimitOf(description);
  return {
    kind: RELEASED_KIND[kind],
    moves: spellAll(moves, symbols),
    lowerBound,
    optimal: gapOf(solution) === 0,
    limitedBy,
    ...(moveLimit !== undefined && { moveLimit, withinLimit: moves.length <= moveLimit }),
  };
}

export function secondsField(seconds: number | undefined): number | undefined {
  return seconds && Number(seconds.toFixed(3));
}

interface CheckFields {
  readonly problems: readonly Remark[];
  readonly verdict: string;
  readonly [name: string]: unknown;
}

/** `search` is for a shorter solution, if there was one. `place` moves a problem in the answer to its place in the file. */
export function checkFields(
  kind: Kind,
  review: Review,
  search: Outcome | undefined,
  puzzleProblems: readonly Problem[],
  place = (problem: Problem): Problem => problem,
): CheckFields {
  const best = search?.is === 'solved' ? search.solution : undefined;
  const checked = check(review, best, search);
  const warnings = puzzleProblems.filter(({ severity }) => severity === 'warning');
  return {
    kind: RELEASED_KIND[kind],
    valid: review.is === 'valid',
    ...review.figures,
    best: best && costOf(best),
    lowerBound: best && boundOf(best),
    optimal: checked.isOptimal,
    mistake: mistakeIn(checked.lossReport),
    losses: lossesIn(checked.lossReport),
    problems: checked.problems.map((problem) => remarkOn(place(problem))),
    puzzleWarnings: warnings.length > 0 ? warnings.map(remarkOn) : undefined,
    verdict: say(checked.verdict),
  };
}
