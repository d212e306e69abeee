// The table of marks: what has been heard of each program, summed up.
import type { CaseLabel } from '../../core/judge/case';
import { peakOf, timeOf, type ProgramLimits, type Usage } from '../../core/judge/execution';
import { isFailure } from '../../core/judge/verdict';
import type { JudgeOutcome, Rules } from '../judge/request';
import type { Trial } from '../judge/trials';
import type { Blame, Entrant, EntrantNews } from './entrants';

/** From the best to the worst. A program that fails has the verdict of its smallest failing input. */
export const MARK_VERDICTS = [
  'passed',
  // It has failed nothing, but some case could not be judged, or the run was stopped.
  'incomplete',
  'stopped',
  'longer',
  'format',
  'timeout',
  'memory',
  'wrong',
  'crashed',
  'unreadable',
  // It does not compile, it cannot be started, it is not clear which file is the program, or there is no program.
  'unbuilt',
  'unstarted',
  'ambiguous',
  'missing',
] as const;
export type MarkVerdict = (typeof MARK_VERDICTS)[number];

export interface CaseResult extends Pick<Trial, 'verdict' | 'moves' | 'best'>, Usage, Blame {
  readonly isPassed: boolean;
}

export interface Share {
  readonly passed: number;
  readonly count: number;
  /** The most that any of the cases took. */
  readonly seconds?: number;
  readonly megabytes?: number;
}

export interface Mark extends Share {
  readonly entrant: Entrant;
  /** Both are absent while it is being judged. */
  readonly verdict?: MarkVerdict;
  readonly outcome?: JudgeOutcome;
  readonly limits?: ProgramLimits;
  /** By the index of the case. One that was not run has none. */
  readonly results: ReadonlyMap<number, CaseResult>;
  readonly groups: ReadonlyMap<CaseLabel['group'], Share>;
  /** Over the grids that it has solved within the limits. `best` counts the other programs' answers too. */
  readonly total?: { readonly grids: number; readonly moves: number; readonly best: number };
}

interface Heard {
  readonly results: Map<number, CaseResult>;
  limits?: ProgramLimits;
  outcome?: JudgeOutcome;
}

export class Marks {
  cases: readonly CaseLabel[] = [];
  private readonly heard: readonly Heard[];
  /** By the index of the case: the fewest moves that we or any program have needed. */
  private readonly bests = new Map<number, number>();

  constructor(
    readonly entrants: readonly Entrant[],
    private readonly rules: Rules,
  ) {
    this.heard = entrants.map(() => ({ results: new Map() }));
  }

  get groups(): CaseLabel['group'][] {
    return [...new Set(this.cases.map(({ group }) => group))];
  }

  hear(news: EntrantNews, entrant: number): void {
    const heard = this.heard[entrant];
    if (news.type === 'planned') {
      this.cases = news.cases;
      heard.limits = news.limits;
    }
    if (news.type === 'judged') this.add(heard, news.index, news.trial);
    if (news.type === 'blamed') {
      const { index, mistake, stretch } = news;
      heard.results.set(index, { ...heard.results.get(index)!, mistake, stretch });
    }
    if (news.type === 'concluded') heard.outcome = news.outcome;
  }

  bestOf(index: number): number | undefined {
    return this.bests.get(index);
  }

  all(): Mark[] {
    return this.entrants.map((_, entrant) => this.of(entrant));
  }

  of(entrant: number): Mark {
    const { results, limits, outcome } = this.heard[entrant];
    const shareOf = (cases: readonly number[]): Share => {
      const run = cases.flatMap((index) => results.get(index) ?? []);
      return {
        passed: run.filter(({ isPassed }) => isPassed).length,
        count: cases.length,
        seconds: run.length > 0 ? run.reduce((most, each) => Math.max(most, timeOf(each)), 0) : undefined,
        megabytes: peakOf(run).megabytes,
      };
    };
    const indices = [...this.cases.keys()];
    const casesOf = (group: CaseLabel['group']): number[] => indices.filter((at) => this.cases[at].group === group);
    return {
      ...shareOf(indices),
      entrant: this.entrants[entrant],
      verdict: outcome && verdictOf(outcome),
      outcome,
      limits,
      results,
      groups: new Map(this.groups.map((group) => [group, shareOf(casesOf(group))])),
      total: this.totalOf(results),
    };
  }

  private add({ results }: Heard, index: number, trial: Trial): void {
    const { verdict, moves, best, seconds, cpuSeconds, megabytes } = trial;
    const isPassed = !isFailure(verdict, this.rules);
    results.set(index, { verdict, isPassed, moves, best, seconds, cpuSeconds, megabytes });
    if (moves !== undefined) this.bests.set(index, Math.min(moves, best ?? moves, this.bests.get(index) ?? moves));
  }

  private totalOf(results: Heard['results']): Mark['total'] {
    const total = { grids: 0, moves: 0, best: 0 };
    for (const [index, { moves }] of results) {
      if (moves === undefined) continue;
      total.grids++;
      total.moves += moves;
      total.best += this.bests.get(index)!;
    }
    return total.grids > 0 ? total : undefined;
  }
}

export function verdictOf(outcome: JudgeOutcome): MarkVerdict {
  if (outcome.is === 'stopped') return 'stopped';
  if (outcome.is === 'refused') {
    const code = outcome.reason?.code;
    if (code === 'buildFailed' || code === 'syntaxRefused') return 'unbuilt';
    if (code === 'authorHasNoProgram') return 'missing';
    return code === 'authorHasSeveralPrograms' ? 'ambiguous' : 'unstarted';
  }
  const verdict = outcome.counterexample?.trial.verdict;
  if (verdict && verdict !== 'accepted') return verdict;
  if (outcome.isStopped && outcome.summary.skipped > 0) return 'stopped';
  return outcome.broken > 0 ? 'incomplete' : 'passed';
}
