#!/usr/bin/env node
import { availableParallelism } from 'node:os';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { visible } from '../formats/wording';
import { EXIT, UsageError } from './exit';
import { solve, type SolveOptions } from './solve';

const SOLVE_HELP = `
A grid is a CSV file of colours, as whole numbers. A lake is a line with its
rows and columns, then rows of "." water, "X" ice and two "L" swans.

The solution of grid.csv is written to grid.solution.csv, and that of lake.txt
to lake.txt.solution.csv. A valid solution that is no longer than the new one
stays. Ctrl-C stops the search and writes the best solution so far.

Examples:
  floodthaw solve grid.csv
  floodthaw solve grid.csv --time 115 --out answer.csv
  floodthaw solve puzzles/ --json --no-write

Exit status:
  0    done
  2    bad input or usage, or a solution could not be found or written
  130  stopped before every puzzle had a solution`;

const program = new Command('floodthaw')
  .description('Solves Flood-It grids and the Lake of Swans.')
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (message, write) => write(message.split('\n').map(visible).join('\n')) })
  .showHelpAfterError('Add --help for usage.');

program
  .command('solve')
  .summary('solve grids and lakes, and write each solution beside its puzzle')
  .description('Finds the fewest moves that flood a grid, or the day on which the swans of a lake meet.')
  .argument('<paths...>', 'puzzle files, or folders to search for them')
  .option('--time <seconds>', 'time for each puzzle; a proof ends the search early', between(0, 1_000_000), 10)
  .option('--threads <count>', 'threads for the whole run', wholeBetween(1, 1024), availableParallelism())
  .option('--memory <megabytes>', 'memory for the whole run', wholeBetween(1, 1_000_000), 1024)
  .addOption(
    new Option('--out <path>', 'write to this file or folder, or to standard output for "-"').conflicts('write'),
  )
  .option('--no-write', 'write no solution files')
  .option('--force', 'replace a file even if it is not a solution')
  .option('--json', 'print one line of JSON for each input')
  .addHelpText('after', SOLVE_HELP)
  .action(async (paths: string[], options: SolveOptions, command: Command) => {
    try {
      process.exitCode = await solve(paths, options);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      command.error(`error: ${error.message}`);
    }
  });

program.parseAsync().catch((error: Error) => {
  const reported = error instanceof CommanderError;
  if (!reported) console.error(`error: ${visible(error.message)}`);
  process.exitCode = reported && error.exitCode === 0 ? EXIT.done : EXIT.failed;
});

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (!(value >= least && value <= most)) throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
    return value;
  };
}

function wholeBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = between(least, most)(text);
    if (!Number.isInteger(value)) throw new InvalidArgumentError('Give a whole number.');
    return value;
  };
}
