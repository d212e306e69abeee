// The `solve` command.
import { Option, type Command } from 'commander';
import { solveFiles } from '../../api/engine/solve-files';
import { commandStore } from '../../host/state';
import { t } from '../../words/language';
import { exitWith } from '../exit';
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

const NOTES = {
  paragraphs: [
    'A grid is a CSV file of colours, as whole numbers. A lake is a line with its rows and columns, then rows of "." water, "X" ice and two "L" swans.',
    'The solution of grid.csv is written to grid.solution.csv, and that of lake.txt to lake.txt.solution.csv. An existing solution is kept if it is as short. Any other that this command did not write for this start cell is first set aside, as grid.solution.csv.1.bak. Ctrl-C stops the search and writes the best solution so far.',
    'A file of several puzzles gets one solution file, with a row for each. If such a run is stopped, the same command carries on from that file.',
  ],
  examples: [
    'floodthaw solve grid.csv',
    'floodthaw solve grid.csv --time 115 --out answer.csv',
    'floodthaw solve puzzles/ --json --no-write',
    'floodthaw solve boards.txt --format lines',
    'floodthaw generate grid | floodthaw solve -',
  ],
  exitCodes: {
    0: 'done',
    2: 'bad input or usage, or a solution could not be found or written',
    130: 'stopped before every puzzle had a solution',
  },
};

export function addSolve(program: Command): void {
  const command = program
    .command('solve')
    .summary('solve grids and lakes, and write each solution beside its puzzle')
    .description('Finds the fewest moves that flood a grid, or the day on which the swans of a lake meet.')
    .argument('<paths...>', 'puzzle files, folders to search for them, or "-" for standard input')
    .optionsGroup(t('command.commonOptions'))
    .addOption(
      new Option('--out <path>', 'write to this file or folder, or to standard output for "-"').conflicts('write'),
    )
    .option('--no-write', 'write no solution files')
    .option('--json', 'print one line of JSON for each puzzle')
    .optionsGroup(t('command.moreOptions'))
    .option('--force', 'replace a file even if it is not a solution');
  withSearchOptions(command)
    .addHelpText('after', () => helpNotes(NOTES))
    .action((paths: string[], options: SolveOptions) => exitWith(runSolve(paths, options), command));
}

/** Returns the exit code. */
async function runSolve(paths: readonly string[], options: SolveOptions): Promise<number> {
  const stopping = new AbortController();
  const stop = stopping.signal;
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
      ...searchSettingsOf(options, stop),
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
