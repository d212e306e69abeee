// Runs the `judge` command, on one program or on several.
import path from 'node:path';
import { reasonFor } from '../../api/failures';
import type { Rules } from '../../api/judge/request';
import { KEPT_FOLDERS } from '../../api/marking/file-names';
import { Marks, type Mark } from '../../api/marking/marks';
import type { Format } from '../../core/formats/format-names';
import type { Kind } from '../../core/kind';
import type { Message } from '../../core/message';
import { casesInFile } from '../../host/judge/cases';
import { judgeAllInProcess } from '../../host/judge/client';
import { shellQuoted } from '../../host/judge/command-line';
import type { EnteredProgram, RunNews } from '../../host/judge/protocol';
import { folderForRun } from '../../host/marking/keeper';
import { saveReport } from '../../host/marking/reports';
import { findRoster } from '../../host/marking/roster';
import { t } from '../../words/language';
import { describeSkippedPrograms } from '../../words/marking/marks';
import { reportAsMarkdown } from '../../words/marking/report';
import { say } from '../../words/say';
import { EXIT, UsageError } from '../exit';
import { statOf } from '../files/identity';
import { findInputs } from '../files/inputs';
import { anError } from '../printing/remark';
import { tellRemarks } from '../printing/report';
import { Terminal } from '../printing/terminal';
import { stopOnSignals } from '../signals';
import { MarksReport } from './marks-report';
import { JudgeReport } from './report';

export interface JudgeOptions extends Rules {
  readonly run: readonly string[];
  readonly kind?: Kind;
  readonly input?: string;
  readonly output?: string;
  readonly save?: string;
  readonly format?: Format;
  readonly time: number;
  readonly json?: boolean;
  readonly csv?: boolean;
}

/** Returns the exit code. */
export async function runJudge(paths: readonly string[], options: JudgeOptions): Promise<number> {
  const { run, kind, input, output, save, format, time, json = false, csv = false, ...given } = options;
  if (paths.length === 0 && !kind) throw new UsageError(t('judgeCommand.needsCases'));
  const stopping = new AbortController();
  const terminal = new Terminal(() => stopping.abort());
  const files = await casesAt(paths, terminal);
  if (!files) return EXIT.failed;

  const isClass = run.length > 1 || statOf(run[0])?.isDirectory() === true;
  const programs = isClass
    ? await programsIn(options, files, terminal)
    : [
        {
          name: run[0],
          label: run[0].replace(/\S*[\\/]/g, ''),
          settings: { folder: process.cwd(), run: run[0], input, output },
        },
      ];
  const rules = { ...given, everyGroup: isClass || csv };
  const keep = save === undefined ? undefined : folderForRun(save);
  const request = {
    ...rules,
    programs,
    cases: files.length > 0 ? { files, kind, format } : { suite: kind! },
    searchSeconds: time,
    keep,
    save: save === undefined || isClass ? undefined : { folder: save },
  };

  const marks = new Marks(programs, rules);
  const form = json ? 'json' : csv ? 'csv' : 'table';
  const report = isClass || csv ? new MarksReport(terminal, marks, form) : new JudgeReport(terminal, json, rules);
  const hear = (news: RunNews): void => {
    if (news.type === 'problems') return tellRemarks(terminal, { file: news.file, remarks: news.problems });
    marks.hear(news, news.entrant);
    report.hear(news, news.entrant);
  };
  stopOnSignals(() => stopping.abort());
  const { ofAll, whyNotKept } = await judgeAllInProcess(__dirname, request, hear, stopping.signal);
  if (ofAll?.is === 'refused' && marks.cases.length === 0) {
    if (ofAll.reason) terminal.tell(`error: ${say(ofAll.reason)}`);
    return EXIT.failed;
  }

  const fault = keep === undefined ? undefined : ((await saveReports(keep, marks)) ?? whyNotKept);
  report.end(marks.of(0).outcome!);
  if (fault) terminal.tell(`warning: ${t('marking.notAllSaved', { reason: say(fault) })}`);
  else if (keep !== undefined && !json) terminal.tell(`note: ${describeKept(keep, programs.length > 1)}`);
  return exitCodeOf(marks.all(), isClass);
}

/** Nothing if a path leads to none, which has then been told. */
async function casesAt(paths: readonly string[], terminal: Terminal): Promise<string[] | undefined> {
  const inputs = await findInputs(paths, terminal);
  const faults = inputs.filter(({ error, isStandardInput }) => error || isStandardInput);
  for (const { file, error = anError(() => t('judgeCommand.noStandardInput')) } of faults)
    tellRemarks(terminal, { file, remarks: [error] });
  return faults.length > 0 ? undefined : inputs.map(({ file }) => file);
}

/** That of the first case that can be read. */
function kindIn(files: readonly string[], format: Format | undefined): Kind | undefined {
  for (const file of files) {
    const first = casesInFile(file, { format }).cases.at(0);
    if (first) return first.kind;
  }
  return undefined;
}

/** `--input` and `--output` hold for all of them. */
async function programsIn(options: JudgeOptions, cases: string[], terminal: Terminal): Promise<EnteredProgram[]> {
  const { run, save, format, kind = kindIn(cases, format) } = options;
  const { entrants, skipped } = await findRoster(run, kind, cases.concat(save ?? []));
  if (skipped.length > 0) terminal.tell(`note: ${describeSkippedPrograms(skipped)}`);
  if (entrants.length === 0) throw new UsageError(t('marking.noPrograms', { name: run[0] }));
  return entrants.map(({ settings, ...entrant }) => ({
    ...entrant,
    settings: settings && {
      ...settings,
      input: options.input ?? settings.input,
      output: options.output ?? settings.output,
    },
  }));
}

/** Resolves to why not, if one cannot be written. */
async function saveReports(folder: string, marks: Marks): Promise<Message | undefined> {
  try {
    for (const entrant of marks.entrants.keys())
      await saveReport(folder, marks.entrants, entrant, reportAsMarkdown(marks, entrant));
    return undefined;
  } catch (error) {
    return reasonFor(error);
  }
}

function describeKept(folder: string, hasPuzzles: boolean): string {
  const { reports, answers, puzzles } = KEPT_FOLDERS;
  const at = (name: string): string => path.join(folder, name);
  if (!hasPuzzles) return t('judgeCommand.reportKept', { reports: at(reports), answers: at(answers) });
  const command = `floodthaw check ${shellQuoted(at(puzzles))} ${shellQuoted(at(answers))}`;
  return t('judgeCommand.reportsKept', { reports: at(reports), command });
}

/** In a class, a program that is missing or does not compile is its author's failure, and not the user's. */
function exitCodeOf(marks: readonly Mark[], isClass: boolean): number {
  const codes = marks.map(({ verdict, outcome }) => {
    if (verdict === 'passed') return EXIT.done;
    if (verdict === 'stopped') return EXIT.interrupted;
    const isUsersFault = verdict === 'unstarted' || verdict === 'incomplete' || (!isClass && outcome?.is === 'refused');
    return isUsersFault ? EXIT.failed : EXIT.wrong;
  });
  return [EXIT.failed, EXIT.wrong, EXIT.interrupted].find((code) => codes.includes(code)) ?? EXIT.done;
}
