// The `generate` command: its options, and where the puzzle goes.
import { Option, type Command } from 'commander';
import { generatePuzzle } from '../api/generate';
import {
  dependsOnSeed,
  freshSeed,
  parseColours,
  parseSeed,
  parseSize,
  sizeText,
  USUAL_GRID,
  USUAL_LAKE,
  type Design,
  type Dimensions,
} from '../api/recipe';
import type { LakeShape } from '../core/lake/generate';
import { causeOf, loadFileSync, writeAtomically } from '../host/files';
import { LAKE_SHAPES } from '../words/recipes';
import { EXIT } from './exit';
import { statOf } from './identity';
import { argument } from './options';
import { Terminal } from './terminal';

interface GenerateOptions {
  readonly size: Dimensions;
  readonly seed?: number;
  readonly out?: string;
  readonly force?: boolean;
}

const HELP = `
The same options and seed give the same bytes, on every platform and in every
release. Without --seed, a fresh one is chosen and told on standard error.

Examples:
  floodthaw generate grid --size 14 --colors 6 --seed 1
  floodthaw generate grid --size 20x30 --out grid.csv
  floodthaw generate lake --size 1500 --shape channel --seed 1`;

const SHAPES_HELP = Object.entries(LAKE_SHAPES).map(([shape, meaning]) => `  ${shape.padEnd(9)}${meaning}`);

export function addGenerate(program: Command): void {
  const command = program
    .command('generate')
    .summary('make a grid or a lake from a seed')
    .description('Makes a grid or a lake from a seed, and prints it to standard output.')
    .addHelpText('afterAll', HELP);

  const colours = new Option('--colors <count>', 'how many colours, numbered from 0; also spelt --colours')
    .argParser(argument(parseColours))
    .default(USUAL_GRID.colours);
  subcommand(command, USUAL_GRID, colours)
    .description('Makes a random grid that uses all its colours.')
    .addOption(new Option('--colours <count>').argParser(argument(parseColours)).conflicts('colors').hideHelp())
    .action((options: GenerateOptions & { colors: number; colours?: number }) =>
      generate({ kind: 'grid', ...options.size, colours: options.colours ?? options.colors }, options),
    );

  const shape = new Option('--shape <shape>', 'how the ice lies')
    .choices(Object.keys(LAKE_SHAPES))
    .default(USUAL_LAKE.shape);
  subcommand(command, USUAL_LAKE, shape)
    .description('Makes a frozen lake with two swans.')
    .addHelpText('after', ['\nShapes:', ...SHAPES_HELP].join('\n'))
    .action((options: GenerateOptions & { shape: LakeShape }) =>
      generate({ kind: 'lake', ...options.size, shape: options.shape }, options),
    );
}

function subcommand(parent: Command, { kind, rows, columns }: Design, ownOption: Option): Command {
  const size = new Option('--size <size>', 'the side of a square, or ROWSxCOLUMNS')
    .argParser(argument((text) => parseSize(kind, text)))
    .default({ rows, columns }, sizeText({ rows, columns }));
  return parent
    .command(kind)
    .addOption(size)
    .addOption(ownOption)
    .option('--seed <number>', 'a whole number that decides the puzzle', argument(parseSeed))
    .option('--out <file>', 'write to this file instead of standard output')
    .option('--force', 'replace the file if it holds something else');
}

async function generate(design: Design, options: GenerateOptions): Promise<void> {
  const { seed = freshSeed(), out = '-', force = false } = options;
  const terminal = new Terminal();
  const bytes = generatePuzzle({ ...design, seed });
  if (out === '-') {
    terminal.printVerbatim(new TextDecoder().decode(bytes));
  } else {
    const failure = await savePuzzle(out, bytes, force);
    if (failure) {
      process.exitCode = EXIT.failed;
      return terminal.tell(`error: The ${design.kind} was not written to ${out}: ${failure}.`);
    }
  }
  if (options.seed === undefined && dependsOnSeed(design)) terminal.tell(`Seed: ${seed}`);
}

/** Returns why not, if the file does not hold the puzzle afterwards. */
async function savePuzzle(file: string, bytes: Uint8Array, force: boolean): Promise<string | undefined> {
  const existing = statOf(file);
  if (existing && !existing.isFile()) return existing.isDirectory() ? 'it is a folder' : 'it is not a regular file';
  if (existing && existing.size > 0 && !force) {
    const loaded = loadFileSync(file);
    const isSame = 'content' in loaded && Buffer.from(loaded.content).equals(bytes);
    return isSame ? undefined : 'it holds something else. Use --force to replace it';
  }
  try {
    await writeAtomically(file, bytes);
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}
