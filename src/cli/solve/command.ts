// The `solve` command.
import { Option, type Command } from 'commander';
import { solveFiles } from '../../api/engine/solve-files';
import { commandStore } from '../../host/state';
import { t } from '../../words/language';
import { EXIT, exitWith } from '../exit';
import { findInputs, type Input } from '../files/inputs';
import { loadStandardInput } from '../files/standard-input';
import { helpNotes } from '../help';
import { searchSettingsOf, withSearchOptions, type SearchOptions } from '../options';
import { Terminal } from '../printing/terminal';
import { stopOnSignals } from '../signals';
import { planDestinations, type DestinationOptions } from './destinations';
import { filesFor } from './files';
import { Output } from './output';
import { Printer } from './printer';

interface SolveOptions extends DestinationOptions, SearchOptions {
  readonly force?: boolean;
}

/** A result is printed only once its row is saved, so that has to be soon. */
const SAVE_MILLISECONDS = 200;

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .summary(t('help.solveSummary'))
    .description(t('help.solveDescription'))
    .argument('<paths...>', t('command.paths'))
    .optionsGroup(t('command.commonOptions'))
    .addOption(new Option('--out <path>', t('help.solveOut')).conflicts('write'))
    .option('--no-write', t('help.solveNoWrite'))
    .option('--json', t('help.solveJson'));
  withSearchOptions(command)
    .option('--force', t('help.solveForce'))
    .addHelpText('after', notes)
    .action((paths: string[], options: SolveOptions) => exitWith(runSolve(paths, options), command));
}

function notes(): string {
  return helpNotes({
    paragraphs: [t('help.solveInputs'), t('help.solveWriting'), t('help.solveCollections')],
    examples: [
      'floodthaw solve grid.csv',
      'floodthaw solve grid.csv --time 115 --out answer.csv',
      'floodthaw solve puzzles/ --json --no-write',
      'floodthaw solve boards.txt --format lines',
      'floodthaw generate grid | floodthaw solve -',
    ],
    exitCodes: {
      [EXIT.done]: t('help.solveDone'),
      [EXIT.failed]: t('help.solveFailed'),
      [EXIT.interrupted]: t('help.solveStopped'),
    },
  });
}

/** Returns the exit code. */
async function runSolve(paths: readonly string[], options: SolveOptions): Promise<number> {
  const stopping = new AbortController();
  const stop = stopping.signal;
  const settings = searchSettingsOf(options, stop);
  const terminal = new Terminal(() => {
    // Solution files are worth finishing even when nobody reads on.
    if (destinations.some(({ to }) => to === 'file')) return;
    output.mute();
    stopping.abort();
  });
  const inputs = await findInputs(paths, terminal);
  const destinations = planDestinations(inputs, options);
  const files = inputs.map(({ file }) => file);
  const output = new Output(terminal, files, areMany(paths, inputs), options);
  const piped = inputs.some(({ isStandardInput }) => isStandardInput) ? await loadStandardInput() : undefined;
  stopOnSignals(() => stopping.abort());

  const all = inputs.map((input, at) => ({
    ...input,
    destination: destinations[at],
    piped: input.isStandardInput ? piped : undefined,
  }));
  const printer = new Printer(all, output, terminal, stop);
  const store = commandStore();
  await solveFiles(
    all.filter(({ error }) => !error),
    {
      ...settings,
      files: filesFor(options),
      store,
      policy: options.force ? 'forced' : 'command',
      saveMilliseconds: SAVE_MILLISECONDS,
      listen: printer.listen,
    },
  );
  await Promise.all([printer.finish(), store.writtenFiles.stored()]);
  return output.exitCode;
}

/** A folder counts as many, however few puzzles it holds, so that its output has one form. */
function areMany(paths: readonly string[], inputs: readonly Input[]): boolean {
  return inputs.length > 1 || inputs.some(({ file }) => !paths.includes(file));
}
