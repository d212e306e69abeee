// The lines that `judge --json` prints: one for each case, and a last one.
import type { Findings } from '../../api/judge/request';
import type { Trial } from '../../api/judge/trials';
import { idOf, type CaseLabel } from '../../core/judge/case';
import type { Figures } from '../../core/judge/execution';
import { methodShownBy, type Series } from '../../core/judge/growth';
import { adviceOn } from '../../words/failures';
import { describeTrial } from '../../words/judging';

export function lastFieldsOf(
  findings: Findings & { broken: number },
  cases: readonly CaseLabel[],
): { summary: object } & Record<string, unknown> {
  const { summary, isStopped, broken, counterexample, mistake, growth, saved } = findings;
  const { verdicts, ...totals } = summary;
  return {
    summary: { ...totals, ...verdicts, ...figuresOf(summary), broken, stopped: isStopped },
    counterexample: counterexample && {
      ...fieldsOf({ ...cases[counterexample.index], ...counterexample }, counterexample.trial),
      expected: counterexample.expected,
      got: counterexample.trial.got,
      puzzle: counterexample.puzzle,
      input: counterexample.input === counterexample.puzzle ? undefined : counterexample.input,
      rewritten: counterexample.isRewritten,
      advice: adviceOn(findings, 'options'),
      minimal: counterexample.isMinimal,
      mistake,
      secondMistake: findings.secondMistake,
      files: saved,
    },
    growth: growth?.series.map(seriesFieldsOf),
    method: growth && methodShownBy(growth),
  };
}

export function fieldsOf(label: CaseLabel, trial: Trial): object {
  const { verdict, seconds, moves, best, lowerBound, errors } = trial;
  return {
    case: idOf(label),
    seconds: Number(seconds.toFixed(3)),
    ...figuresOf(trial),
    verdict,
    rows: label.rows,
    columns: label.columns,
    moves,
    best,
    lowerBound,
    message: describeTrial(trial),
    stderr: verdict === 'crashed' ? errors : undefined,
  };
}

function figuresOf({ cpuSeconds, megabytes }: Figures): object {
  return {
    cpuSeconds: cpuSeconds && Number(cpuSeconds.toFixed(3)),
    megabytes: megabytes && Number(megabytes.toFixed(1)),
  };
}

/** A size at which it was cut off has no time. */
function seriesFieldsOf({ shape, times }: Series): object {
  return { shape, times: times.map(({ side, seconds, isCutOff }) => (isCutOff ? { side } : { side, seconds })) };
}
