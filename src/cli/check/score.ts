// `floodthaw check` on many answers.
import path from 'node:path';
import type { Chosen, Addresses } from '../../api/scoring/files';
import { hasAnswers, pairAnswers, type Pairing } from '../../api/scoring/pairing';
import { scoresOf, type Scores } from '../../api/scoring/scores';
import { solutionName } from '../../core/formats/file-names';
import { t } from '../../words/language';
import { describeSkippedFiles } from '../../words/scores';
import { scoresAsCsv } from '../../words/scores-csv';
import type { CheckOptions } from './checker';
import { EXIT, UsageError } from '../exit';
import { identityOf, identityOfStandard, spellingOf, statOf } from '../files/identity';
import { folderFault, FOLDERS, NO_PUZZLES } from '../files/inputs';
import { anError, type Remark } from '../printing/remark';
import { reportAsJson, tellRemarks } from '../printing/report';
import { failure } from '../printing/result';
import { printAsJson, printAsTable } from './score-output';
import { compare, replay } from './score-work';
import { stopOnSignals } from '../signals';
import { STANDARD_INPUT } from '../files/standard-input';
import { Terminal } from '../printing/terminal';

export interface ScoreOptions extends CheckOptions {
  readonly csv?: boolean;
}

const NO_SUCH_PATH = anError(() => t('printing.noSuchPath'));

const ADDRESSES: Addresses<string> = {
  ...FOLDERS,
  list: async (folder) => withoutOutput(await FOLDERS.list(folder)),
  pathOf: (address) => spellingOf(path.resolve(address)).replaceAll(path.sep, '/'),
  folderOf: path.dirname,
  below: path.join,
};

/** One file against another keeps the output of a single check. */
export function isScoring(puzzles: string, answers: readonly string[], { csv }: ScoreOptions): boolean {
  return (
    csv ||
    answers.length > 1 ||
    [puzzles, ...answers].some((address) => address !== STANDARD_INPUT && chosen(address).isFolder)
  );
}

/** Returns the exit code. It writes no file. */
export async function runScore(puzzles: string, answers: readonly string[], options: ScoreOptions): Promise<number> {
  if ([puzzles, ...answers].includes(STANDARD_INPUT)) throw new UsageError(t('usage.scoringStandardInput'));
  const stopping = new AbortController();
  const terminal = new Terminal();
  const refuse = (culprits: readonly string[], error: Remark): number => {
    for (const culprit of culprits) (options.json ? reportAsJson : tellRemarks)(terminal, failure(culprit, error));
    return EXIT.failed;
  };
  const mistyped = [puzzles, ...answers].filter((address) => !statOf(address));
  if (mistyped.length > 0) return refuse(mistyped, NO_SUCH_PATH);

  const pairing = await pair(chosen(puzzles), answers);
  const tellLeftOut = (): void => {
    for (const { address, error } of pairing.unreadable) tellRemarks(terminal, failure(address, folderFault(error)));
    for (const sentence of describeSkippedFiles(pairing, String)) terminal.tell(`note: ${sentence}`);
  };
  const noAnswers = anError(() => t(chosen(puzzles).isFolder ? 'scoring.noAnswersByName' : 'scoring.noAnswers'));
  const refuseAnswers = (): number => refuse(answers.slice(0, 1), noAnswers);
  if (pairing.puzzles.length === 0 || (!hasAnswers(pairing) && pairing.unpaired.length === 0)) {
    tellLeftOut();
    return pairing.puzzles.length === 0 ? refuse([puzzles], NO_PUZZLES) : refuseAnswers();
  }

  const replayed = await replay(pairing, options);
  stopOnSignals(() => stopping.abort());
  const scores = scoresOf(replayed, await compare(replayed, options, terminal, stopping.signal));
  if (options.csv) terminal.printVerbatim(scoresAsCsv(scores.rows, String));
  else await (options.json ? printAsJson(terminal, scores, pairing) : printAsTable(terminal, scores));
  for (const { file, problem } of scores.problems) tellRemarks(terminal, { file, remarks: [problem] });
  tellLeftOut();
  if (stopping.signal.aborted) terminal.tell(`note: ${t('printing.scoringStopped')}`);
  if (!hasAnswers(pairing)) return refuseAnswers();
  return pairing.unreadable.length > 0 ? EXIT.failed : exitCodeOf(scores);
}

function chosen(address: string): Chosen<string> {
  return { address, isFolder: statOf(address)?.isDirectory() === true };
}

/** `> scores.csv` makes its file before the answers are listed. */
function withoutOutput<File extends Chosen<string>>(files: File[]): File[] {
  const output = identityOfStandard('output');
  return output ? files.filter(({ address }) => identityOf(address) !== output) : files;
}

/** Without answers, each puzzle has the solution file that `solve` writes. */
async function pair(puzzles: Chosen<string>, answers: readonly string[]): Promise<Pairing<string>> {
  if (answers.length > 0) return pairAnswers(puzzles, withoutOutput(answers.map(chosen)), ADDRESSES);
  const pairing = await pairAnswers(puzzles, [], ADDRESSES);
  const files = pairing.puzzles.map((puzzle) => [solutionName(puzzle)]);
  return { ...pairing, sets: [{ address: puzzles.address, files }] };
}

function exitCodeOf({ rows, problems }: Scores<string>): number {
  if (rows.some(({ status }) => status === 'unchecked')) return EXIT.failed;
  const hasSurplus = problems.some(({ problem }) => problem.severity === 'error');
  return hasSurplus || rows.some(({ status }) => status !== 'valid') ? EXIT.wrong : EXIT.done;
}
