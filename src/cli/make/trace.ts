// The `trace` command.
import { Option, type Command } from 'commander';
import { decode } from '../../api/decode';
import { drawTrace } from '../../api/exporting/text-boards';
import { MOST_MARKDOWN_SIDE, obstacleToTrace, type CountFrom, type TraceOptions } from '../../api/exporting/trace';
import { traceAsJson } from '../../api/exporting/trace-json';
import { parseWhole } from '../../api/recipe';
import { answerIn, readAnswerRows } from '../../api/rows';
import { refusal } from '../../core/formats/problem';
import { movesOf } from '../../core/puzzles/solution';
import { t } from '../../words/language';
import { say } from '../../words/say';
import { describeSolution } from '../../words/solutions';
import { puzzleName } from '../../words/table';
import { traceAsMarkdown, type TracedMoves } from '../../words/trace';
import { EXIT, exitWith, UsageError } from '../exit';
import { helpNotes } from '../help';
import { argument, countFromOption, withSearchOptions, type SearchOptions } from '../options';
import { checkOut, sendOut, withOutOptions, type OutOptions } from './out-file';
import { bestSolutions, openPuzzleFile, type FilePuzzle, type PuzzleFile } from './puzzle-files';
import { load, STANDARD_INPUT, STANDARD_INPUT_NAME } from '../files/standard-input';
import { tellRemarks } from '../printing/report';
import { Terminal } from '../printing/terminal';

interface TraceCommandOptions extends SearchOptions, OutOptions {
  readonly json?: boolean;
  readonly swan: '1' | '2';
  readonly countFrom: CountFrom;
  readonly allDays?: boolean;
  readonly index?: number;
}

type Traced = TracedMoves & Pick<TraceOptions, 'moves'>;

/** The puzzles of a collection that are searched together. */
const BATCH = 200;

export function addTrace(program: Command): void {
  const command = program
    .command('trace')
    .summary(t('help.traceSummary'))
    .description(t('help.traceDescription'))
    .argument('<puzzle>', t('help.tracePuzzle'))
    .argument('[answer]', t('help.traceAnswer'))
    .optionsGroup(t('command.commonOptions'))
    .addOption(new Option('--json', t('help.traceJson')).conflicts('out'))
    .addOption(new Option('--swan <number>', t('help.traceSwan')).choices(['1', '2']).default('1'))
    .addOption(countFromOption())
    .optionsGroup(t('command.moreOptions'))
    .option('--all-days', t('help.traceAllDays'))
    .option(
      '--index <number>',
      t('help.traceIndex'),
      argument((text) => parseWhole(text, 1, 2 ** 31)),
    );
  withSearchOptions(withOutOptions(command), t('command.moreOptions'))
    .addHelpText('after', notes)
    .action((file: string, answer: string | undefined, options: TraceCommandOptions) =>
      exitWith(runTrace(file, answer, options), command),
    );
}

function notes(): string {
  return helpNotes({
    paragraphs: [t('help.traceNotes'), t('help.traceLimits', { side: MOST_MARKDOWN_SIDE })],
    examples: [
      'floodthaw trace lake.txt --out lake.md',
      'floodthaw trace lake.txt --json --swan 2 --count-from 0',
      'floodthaw trace grid.csv mine.txt',
    ],
  });
}

/** Returns the exit code. A file with a puzzle missing is never written. */
async function runTrace(file: string, answerFile: string | undefined, options: TraceCommandOptions): Promise<number> {
  if (file === STANDARD_INPUT && answerFile === STANDARD_INPUT) throw new UsageError(t('usage.nameTheAnswer'));
  checkOut(options, [file, answerFile ?? file]);
  const terminal = new Terminal(() => process.exit());
  const source = await openPuzzleFile(terminal, file, options);
  if (!source) return EXIT.failed;
  const { index: first = 1, index: last = source.count } = options;
  if (last > source.count) throw new UsageError(t('usage.indexTooHigh', { name: file, count: source.count }));
  const answers = answerFile === undefined ? undefined : await readAnswers(terminal, answerFile, source);
  if (answerFile !== undefined && !answers) return EXIT.failed;

  const tracer = new Tracer(terminal, options);
  for (let from = first; from <= last; from += BATCH) {
    const opened = Array.from({ length: Math.min(BATCH, last - from + 1) }, (_, at) => source.puzzleAt(from + at - 1));
    const puzzles = opened.filter((each) => each !== undefined);
    await (answers ? tracer.traceAnswers(puzzles, answers) : tracer.traceBest(puzzles));
  }
  if (tracer.count <= last - first) return EXIT.failed;
  return !tracer.held || (await sendOut(terminal, Buffer.concat(tracer.held), options)) ? EXIT.done : EXIT.failed;
}

interface Answers {
  readonly file: string;
  /** One for each puzzle. */
  readonly texts: readonly string[];
}

async function readAnswers(terminal: Terminal, file: string, { collection }: PuzzleFile): Promise<Answers | undefined> {
  const loaded = await load(file);
  if ('problem' in loaded) return void tellRemarks(terminal, { file, remarks: [loaded.problem] });
  const text = decode(loaded.content);
  if (!collection) return { file, texts: [text] };
  return { file, texts: readAnswerRows(text, collection).rows.map((row) => answerIn(row, collection.kind)) };
}

/** Prints traces, and tells why where it cannot. */
class Tracer {
  /** Of those that have been printed. */
  count = 0;
  /** Present if they go to a file, which is written in one piece. */
  readonly held?: Buffer[];

  constructor(
    private readonly terminal: Terminal,
    private readonly options: TraceCommandOptions,
  ) {
    if ((options.out ?? '-') !== '-') this.held = [];
  }

  /** A board that is too large is refused before any search. */
  async traceBest(all: readonly FilePuzzle[]): Promise<void> {
    const puzzles = all.filter((each) => this.fits(each, {}));
    const grids = puzzles.filter(({ puzzle }) => puzzle.description.kind === 'grid');
    if (grids.length === 0) for (const lake of puzzles) await this.print(lake, {});
    else {
      for (const [at, best] of (await bestSolutions(this.terminal, grids, this.options)).entries()) {
        if (best) await this.print(grids[at], { moves: movesOf(best), summary: describeSolution(best) });
      }
    }
  }

  async traceAnswers(puzzles: readonly FilePuzzle[], { file, texts }: Answers): Promise<void> {
    for (const each of puzzles) {
      const { puzzle, index } = each;
      if (puzzle.description.kind === 'lake') throw new UsageError(t('usage.answerToLake'));
      const { is, moves, verdict, problems } = puzzle.review(texts[(index ?? 1) - 1] ?? '');
      // A row's own line numbers would mislead.
      const remarks = index ? problems.map((all) => ({ ...all, range: undefined })) : problems;
      tellRemarks(this.terminal, { file, index, remarks });
      if (is === 'unreadable') continue;
      await this.print(each, {
        moves: Array.from(moves?.labels ?? []),
        summary: say(verdict),
        answerName: file === STANDARD_INPUT ? undefined : file,
      });
    }
  }

  private async print(traced: FilePuzzle, run: Traced): Promise<void> {
    const { terminal } = this;
    const { puzzle, file, index } = traced;
    if (!this.fits(traced, run)) return;
    const options = this.optionsFor(run);
    const name = puzzleName(file === STANDARD_INPUT ? STANDARD_INPUT_NAME : file, index);
    const pieces = this.options.json
      ? traceAsJson(puzzle, options, index)
      : [this.count > 0 ? '\n' : '', traceAsMarkdown(drawTrace(puzzle, options), name, run)];
    this.count++;
    for (const piece of pieces) {
      if (this.held) this.held.push(Buffer.from(piece));
      else terminal.printVerbatim(piece);
      await terminal.backlog();
    }
  }

  private fits(traced: FilePuzzle, run: Traced): boolean {
    const obstacle = obstacleToTrace(traced.puzzle, this.options.json ? 'json' : 'markdown', this.optionsFor(run));
    if (obstacle) tellRemarks(this.terminal, { ...traced, remarks: [refusal(obstacle)] });
    return !obstacle;
  }

  private optionsFor({ moves }: Traced): TraceOptions {
    const { swan, countFrom, allDays } = this.options;
    return { moves, swan: Number(swan) - 1, countFrom, allDays };
  }
}
