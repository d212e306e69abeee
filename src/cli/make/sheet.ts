// The `sheet` command.
import path from 'node:path';
import type { Command } from 'commander';
import { MOST_ON_A_SHEET, obstacleToSheet, sheetAnswer, sheetQuestion } from '../../api/exporting/sheet';
import type { CountFrom } from '../../api/exporting/trace';
import { refusal } from '../../core/formats/problem';
import { message } from '../../core/message';
import { t } from '../../words/language';
import { say } from '../../words/say';
import { sheetAsHtml, type NamedAnswer } from '../../words/sheet';
import { puzzleName } from '../../words/table';
import { EXIT, exitWith, UsageError } from '../exit';
import { findInputs } from '../files/inputs';
import { helpNotes } from '../help';
import { countFromOption, withSearchOptions, type SearchOptions } from '../options';
import { checkOut, sendOut, withOutOptions, type OutOptions } from './out-file';
import { bestSolutions, openPuzzleFile, type FilePuzzle } from './puzzle-files';
import { STANDARD_INPUT, STANDARD_INPUT_NAME } from '../files/standard-input';
import { tellRemarks } from '../printing/report';
import { Terminal } from '../printing/terminal';

interface SheetOptions extends SearchOptions, OutOptions {
  readonly title: string;
  readonly answers: boolean;
  readonly countFrom: CountFrom;
}

export function addSheet(program: Command): void {
  const command = program
    .command('sheet')
    .summary(t('help.sheetSummary'))
    .description(t('help.sheetDescription'))
    .argument('<paths...>', t('command.paths'))
    .optionsGroup(t('command.commonOptions'))
    .option('--title <text>', t('help.sheetTitle'), t('exporting.title'))
    .option('--no-answers', t('help.sheetNoAnswers'))
    .addOption(countFromOption());
  withSearchOptions(withOutOptions(command), t('command.moreOptions'))
    .addHelpText('after', notes)
    .action((paths: string[], options: SheetOptions) => exitWith(runSheet(paths, options), command));
}

function notes(): string {
  return helpNotes({
    paragraphs: [t('help.sheetNotes', { most: MOST_ON_A_SHEET })],
    examples: [
      'floodthaw sheet homework/ --title "Week 3" --out week-3.html',
      'floodthaw sheet homework/ --no-answers --out to-send.html',
      'floodthaw generate grid --count 6 | floodthaw sheet - --out six.html',
    ],
  });
}

/** Returns the exit code. A sheet with a puzzle missing is never made. */
async function runSheet(paths: readonly string[], options: SheetOptions): Promise<number> {
  const terminal = new Terminal();
  const puzzles = await printablePuzzles(terminal, paths, options);
  if (!puzzles) return EXIT.failed;
  checkOut(
    options,
    puzzles.map(({ file }) => file),
  );
  const answers = options.answers ? await answersTo(puzzles, terminal, options) : undefined;
  if (options.answers && !answers) return EXIT.failed;
  const questions = puzzles.map(({ puzzle }) => sheetQuestion(puzzle, options.countFrom));
  const html = sheetAsHtml(questions, answers, options.countFrom, options.title);
  return (await sendOut(terminal, Buffer.from(html), options)) ? EXIT.done : EXIT.failed;
}

/** Nothing if any of the searches fails. */
async function answersTo(
  puzzles: readonly FilePuzzle[],
  terminal: Terminal,
  options: SheetOptions,
): Promise<NamedAnswer[] | undefined> {
  const solutions = await bestSolutions(terminal, puzzles, options);
  if (!solutions.every((solution) => solution !== undefined)) return undefined;
  return puzzles.map(({ file, index, puzzle }, at) => ({
    name: puzzleName(file === STANDARD_INPUT ? STANDARD_INPUT_NAME : path.basename(file), index),
    ...sheetAnswer(puzzle, solutions[at], options.countFrom),
  }));
}

/** Nothing if any of them is broken or too large. Each of those is told. */
async function printablePuzzles(
  terminal: Terminal,
  paths: readonly string[],
  options: SheetOptions,
): Promise<FilePuzzle[] | undefined> {
  const puzzles: (FilePuzzle | undefined)[] = [];
  for (const { file, error } of await findInputs(paths, terminal)) {
    if (error) tellRemarks(terminal, { file, remarks: [error] });
    const source = error ? undefined : await openPuzzleFile(terminal, file, options);
    const count = source?.count ?? 1;
    if (puzzles.length + count > MOST_ON_A_SHEET)
      throw new UsageError(say(message('tooManyForSheet', { most: MOST_ON_A_SHEET })));
    for (let at = 0; at < count; at++) {
      const found = source?.puzzleAt(at);
      const obstacle = found && obstacleToSheet(found.puzzle);
      if (obstacle) tellRemarks(terminal, { ...found, remarks: [refusal(obstacle)] });
      puzzles.push(obstacle ? undefined : found);
    }
  }
  return puzzles.every((each) => each !== undefined) ? puzzles : undefined;
}
