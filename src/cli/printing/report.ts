// What is said about each puzzle, to a person or as JSON.
import { rowOf, writeRows } from '../../api/rows';
import { NO_TOTALS, totalsWith } from '../../api/table';
import { textOf, type Solution } from '../../core/puzzles/solution';
import { secondsField, solutionFields } from '../../words/json';
import { t } from '../../words/language';
import { describePlace } from '../../words/place';
import { describePuzzle, describeSolution } from '../../words/solutions';
import { describeTotals, puzzleName } from '../../words/table';
import { jsonLine } from './json-line';
import { worded } from './remark';
import { errorOf, type Remarks, type Result } from './result';
import type { Terminal } from './terminal';

/** One form of a run's output. */
export interface Report {
  add(result: Result): void;
  /** For what concerns a collection as a whole. */
  tell(remarks: Remarks): void;
  end(): void;
}

export type Reporter = (terminal: Terminal, result: Result) => void;

/** A report that keeps nothing from one result to the next. */
export function reportEach(terminal: Terminal, reporter: Reporter): Report {
  return {
    add: (result) => reporter(terminal, result),
    tell: (remarks) => tellRemarks(terminal, remarks),
    end: () => undefined,
  };
}

export const reportAsJson: Reporter = (terminal, result) => {
  tellRemarks(terminal, result);
  terminal.print(jsonLine(() => fieldsOf(result)));
};

function fieldsOf(result: Result): object {
  const { file, index, solution, seconds, saved, problems = [] } = result;
  const error = errorOf(result);
  return {
    file,
    index,
    ...(solution && solutionFields(solution, result.description)),
    seconds: secondsField(seconds),
    carriedOver: result.isCarriedOver,
    solutionFile: saved?.file,
    problems: problems.map(worded),
    error: error && { ...worded(error), severity: undefined },
  };
}

/** A solution that is in no file is printed, so that it is not lost. */
export const reportAsText: Reporter = (terminal, result) => {
  const { solution, saved } = result;
  tellRemarks(terminal, result);
  if (!solution) return;
  const place = saved ? ` → ${saved.kept ? t('printing.kept', { name: saved.file }) : saved.file}` : '';
  terminal.print(headline(result, solution) + place);
  if (!saved) terminal.print(`  ${inOneLine(solution)}`);
};

/** For `--out -`: standard output holds the solution file and nothing else. */
export const reportAsSolutionFile: Reporter = (terminal, result) => {
  tellRemarks(terminal, result);
  if (!result.solution) return;
  terminal.printVerbatim(textOf(result.solution));
  terminal.tell(headline(result, result.solution));
};

/** The same for a collection. A puzzle without a solution has an empty row. */
export function reportAsRows(terminal: Terminal, file: string, kind: Solution['kind']): Report {
  let totals = NO_TOTALS;
  terminal.printVerbatim(writeRows([], kind));
  return {
    add(result) {
      totals = totalsWith(totals, result);
      tellRemarks(terminal, result);
      terminal.printVerbatim(`${result.solution ? rowOf(result.solution) : ''}\n`);
    },
    tell: (remarks) => tellRemarks(terminal, remarks),
    end: () => terminal.tell(t('common.inFile', { name: file, text: describeTotals(totals) })),
  };
}

function headline({ file, description }: Result, solution: Solution): string {
  const puzzle = description ? `${describePuzzle(description)} · ` : '';
  return t('common.inFile', { name: file, text: puzzle + describeSolution(solution, description) });
}

export function inOneLine(solution: Solution): string {
  if (solution.kind === 'lake') return t('printing.swansMeet', { place: describePlace(solution.meeting) });
  return rowOf(solution) || t('printing.oneColour');
}

/** In the form that compilers use, for terminals' links and editors' problem matchers. So the severity stays English. */
export function tellRemarks(terminal: Terminal, { file, index, remarks }: Remarks): void {
  for (const { severity, message, line, column } of remarks.map(worded)) {
    const place = line === undefined ? puzzleName(file, index) : `${file}:${line}:${column}`;
    terminal.tell(`${place}: ${severity}: ${message}`);
  }
}
