import { decode } from '../../api/decode';
import { openPuzzle } from '../../api/read';
import { savedAnswersIn } from '../../api/saved-answers';
import type { Problem } from '../../core/formats/problem';
import { solutionName } from '../../core/formats/file-names';
import { t } from '../../words/language';
import { checkCollection } from './check-collection';
import { Checker, type CheckOptions } from './checker';
import { EXIT, UsageError } from '../exit';
import { reportAsJson, tellRemarks } from '../printing/report';
import { refused } from '../printing/result';
import { loadSaved } from '../files/saved';
import { load, STANDARD_INPUT } from '../files/standard-input';
import { Terminal } from '../printing/terminal';

/** Runs `floodthaw check`, and returns its exit code. It writes no file. */
export async function runCheck(file: string, given: string | undefined, options: CheckOptions): Promise<number> {
  if (file === STANDARD_INPUT && (given ?? file) === STANDARD_INPUT) throw new UsageError(t('usage.nameTheAnswer'));
  const solutionFile = given ?? solutionName(file);
  const stopping = new AbortController();
  const terminal = new Terminal(() => {
    // The exit code needs only the replays.
    stopping.abort();
  });
  const refuse = (culprit: string, problems: readonly Problem[]): number => {
    (options.json ? reportAsJson : tellRemarks)(terminal, refused(culprit, problems));
    return EXIT.failed;
  };

  const source = await load(file);
  if ('problem' in source) return refuse(file, [source.problem]);
  const input = { content: source.content, start: options.start, format: options.format };
  const { puzzle, collection, problems } = openPuzzle(input);
  if (!puzzle && !collection) return refuse(file, problems);
  tellRemarks(terminal, { file, remarks: problems });
  const loaded = await load(solutionFile);
  if ('problem' in loaded) return refuse(solutionFile, [loaded.problem]);
  const answer = decode(loaded.content);
  const savedAt = savedAnswersIn(given === undefined ? undefined : loadSaved(file), collection);
  const subject = { file, solutionFile, problems, count: collection?.count ?? 1, savedAt };
  const checker = new Checker(subject, options, terminal, stopping);
  if (!puzzle) return collection ? checkCollection(collection, answer, checker) : EXIT.failed;

  const review = puzzle.review(answer);
  if (review.is === 'unreadable') return refuse(solutionFile, review.problems);
  await checker.add({ input, kind: puzzle.description.kind, answer, review });
  await checker.end();
  return review.is === 'valid' ? EXIT.done : EXIT.wrong;
}
