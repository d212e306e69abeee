#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { visible } from '../words/text';
import { runCheck } from './check';
import { EXIT, UsageError } from './exit';
import { addGenerate } from './generate';
import { addJudge } from './judge';
import { withSearchOptions } from './options';
import { isScoring, runScore, type ScoreOptions } from './score';
import { addSheet, runSheet, type SheetOptions } from './sheet';
import { runSolve, type SolveOptions } from './solve';
import { Terminal } from './terminal';
import { addTrace, runTrace, type TraceCommandOptions } from './trace';
import { expandWildcards } from './wildcards';

const SOLVE_HELP = `
A grid is a CSV file of colours, as whole numbers. A lake is a line with its
rows and columns, then rows of "." water, "X" ice and two "L" swans.

The solution of grid.csv is written to grid.solution.csv, and that of lake.txt
to lake.txt.solution.csv. An existing solution is kept if it is as short.
Ctrl-C stops the search and writes the best solution so far.

A file of several puzzles gets one solution file, with a row for each. If such
a run is stopped, the same command carries on from that file.

Examples:
  floodthaw solve grid.csv
  floodthaw solve grid.csv --time 115 --out answer.csv
  floodthaw solve puzzles/ --json --no-write
  floodthaw solve boards.txt --format lines
  floodthaw generate grid | floodthaw solve -

Exit status:
  0    done
  2    bad input or usage, or a solution could not be found or written
  130  stopped before every puzzle had a solution`;

const CHECK_HELP = `
A grid's solution is one colour a line, all colours on one line, or that line
below their count. A lake's is the day, alone or as "solve" writes it.
A file of several puzzles takes one answer a line.

Wasted moves are warnings: the solution still counts. A valid solution is then
compared with the best that can be found in the time, which names the first
move after which the optimum was out of reach, if it can prove that.

Several answers, or a folder on either side, are scored in one table. Each
puzzle of a folder is paired by name, as 12x12.csv with 12x12.out or input3.txt
with output3.txt, and each folder of answers gets its own total.

Examples:
  floodthaw check grid.csv
  floodthaw check grid.csv mine.txt --json --time 0
  ./my-solver boards.txt | floodthaw check boards.txt -
  floodthaw check contest/ v1/ v2/
  floodthaw check grid.csv students/ --csv > scores.csv

Exit status:
  0  every solution is valid
  1  one is wrong or missing
  2  bad input or usage`;

async function exitWith(run: Promise<number>, command: Command): Promise<void> {
  try {
    const code = await run;
    // Standard output may have failed in the meantime.
    process.exitCode ??= code;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    command.error(`error: ${error.message}`);
  }
}

let ownTerminal: Terminal | undefined;

/** For help and usage errors. It is made late, since each command has a terminal of its own. */
function terminal(): Terminal {
  return (ownTerminal ??= new Terminal());
}

const program = new Command('floodthaw')
  .description('Solves Flood-It grids and the Lake of Swans.')
  .version(version)
  .exitOverride()
  .hook('preAction', (_, subcommand) => expandWildcards(subcommand))
  .configureOutput({
    writeOut: (text) => terminal().printVerbatim(text),
    writeErr: (text) => {
      for (const line of text.replace(/\n$/, '').split('\n')) terminal().tell(line);
    },
  })
  .showHelpAfterError('Add --help for usage.');

withSearchOptions(program.command('solve'))
  .summary('solve grids and lakes, and write each solution beside its puzzle')
  .description('Finds the fewest moves that flood a grid, or the day on which the swans of a lake meet.')
  .argument('<paths...>', 'puzzle files, folders to search for them, or "-" for standard input')
  .addOption(
    new Option('--out <path>', 'write to this file or folder, or to standard output for "-"').conflicts('write'),
  )
  .option('--no-write', 'write no solution files')
  .option('--force', 'replace a file even if it is not a solution')
  .option('--json', 'print one line of JSON for each puzzle')
  .addHelpText('after', SOLVE_HELP)
  .action((paths: string[], options: SolveOptions, command: Command) => exitWith(runSolve(paths, options), command));

withSearchOptions(program.command('check'))
  .summary('check a solution and say where it goes wrong, or score many')
  .description('Replays solutions of grids and lakes, and reports each fault on its line. It writes nothing.')
  .argument('<puzzles>', 'a grid, a lake, a file of several, a folder, or "-" for standard input')
  .argument('[answers...]', 'files or folders to check, or "-" (default: what "solve" writes)')
  .option('--json', 'print one line of JSON for each answer')
  .addOption(new Option('--csv', 'print the table of scores for a spreadsheet').conflicts('json'))
  .addHelpText('after', CHECK_HELP)
  .action((puzzles: string, answers: string[], options: ScoreOptions, command: Command) =>
    exitWith(
      isScoring(puzzles, answers, options)
        ? runScore(puzzles, answers, options)
        : runCheck(puzzles, answers.at(0), options),
      command,
    ),
  );

addJudge(program);
addGenerate(program);
addTrace(program).action((file: string, answer: string | undefined, options: TraceCommandOptions, command: Command) =>
  exitWith(runTrace(file, answer, options), command),
);
addSheet(program).action((paths: string[], options: SheetOptions, command: Command) =>
  exitWith(runSheet(paths, options), command),
);

// Left to find the arguments itself, commander miscounts them where Electron runs as Node.
program.parseAsync(process.argv).catch((error: Error) => {
  const reported = error instanceof CommanderError;
  if (!reported) console.error(`error: ${visible(error.message)}`);
  if (!reported || error.exitCode !== 0) process.exitCode = EXIT.failed;
});
