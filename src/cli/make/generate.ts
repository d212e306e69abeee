// The `generate` command: its options, and where the puzzle goes.
import { Option, type Command } from 'commander';
import { fillOrder } from '../../api/fill-order';
import { orderDependsOnSeed, parseCount, parseDays, parseOptimum, type Order } from '../../api/order';
import {
  freshSeed,
  parseColours,
  parseSeed,
  parseSize,
  sizeText,
  USUAL_GRID,
  USUAL_LAKE,
  type Design,
  type Dimensions,
} from '../../api/recipe';
import { LAKE_SHAPES, type LakeShape } from '../../core/lake/generate';
import { kernel } from '../../host/kernels';
import { t } from '../../words/language';
import { describeMaking, describeOrder } from '../../words/recipes';
import { say } from '../../words/say';
import { EXIT } from '../exit';
import { helpList, helpNotes } from '../help';
import { argument } from '../options';
import { sendOut, withOutOptions, type OutOptions } from './out-file';
import { REDRAW_MILLISECONDS } from '../printing/progress';
import { Terminal } from '../printing/terminal';

interface GenerateOptions extends OutOptions {
  readonly size?: Dimensions;
  readonly count: number;
  readonly seed?: number;
}

interface GridOptions extends GenerateOptions {
  readonly colors?: number;
  readonly colours?: number;
  readonly optimum?: number;
  readonly greedyLoses?: boolean;
}

interface LakeOptions extends GenerateOptions {
  readonly shape: LakeShape;
  readonly days?: number;
}

export function addGenerate(program: Command): void {
  const command = program
    .command('generate')
    .summary(t('help.generateSummary'))
    .description(t('help.generateDescription'))
    .addHelpText('afterAll', notes);

  subcommand(command, USUAL_GRID, [
    new Option('--colors <count>', t('help.generateColours'))
      .argParser(argument(parseColours))
      .default(undefined, String(USUAL_GRID.colours)),
    new Option('--colours <count>').argParser(argument(parseColours)).conflicts('colors').hideHelp(),
    new Option('--optimum <moves>', t('help.generateOptimum')).argParser(argument(parseOptimum)),
    new Option('--greedy-loses', t('help.generateGreedyLoses')),
  ])
    .description(t('help.generateGrid'))
    .action(({ colors, colours = colors, ...options }: GridOptions) =>
      generate({ kind: 'grid', colours, seed: freshSeed(), ...options }, options),
    );

  subcommand(command, USUAL_LAKE, [
    new Option('--shape <shape>', t('help.generateShape')).choices(LAKE_SHAPES).default(USUAL_LAKE.shape),
    new Option('--days <day>', t('help.generateDays')).argParser(argument(parseDays)),
  ])
    .description(t('help.generateLake'))
    .addHelpText('after', () =>
      helpList(
        t('help.generateShapes'),
        LAKE_SHAPES.map((shape) => [shape, t(`shapes.${shape}`)]),
      ),
    )
    .action((options: LakeOptions) => generate({ kind: 'lake', seed: freshSeed(), ...options }, options));
}

function subcommand(parent: Command, usual: Design, ownOptions: readonly Option[]): Command {
  const size = new Option('--size <size>', t('command.size'))
    .argParser(argument((text) => parseSize(usual.kind, text)))
    .default(undefined, sizeText(usual));
  const command = parent.command(usual.kind).optionsGroup(t('command.commonOptions'));
  for (const option of [size, ...ownOptions]) command.addOption(option);
  command
    .option('--count <number>', t('help.generateCount'), argument(parseCount), 1)
    .option('--seed <number>', t('help.generateSeed'), argument(parseSeed));
  return withOutOptions(command);
}

function notes(): string {
  return helpNotes({
    paragraphs: [t('help.generateNotes')],
    examples: [
      'floodthaw generate grid --size 14 --colors 6 --seed 1',
      'floodthaw generate grid --size 20x30 --out grid.csv',
      'floodthaw generate grid --optimum 8 --greedy-loses --count 12',
      'floodthaw generate lake --size 1500 --shape channel --seed 1',
      'floodthaw generate lake --size 8x12 --days 3',
    ],
  });
}

async function generate(order: Order, options: GenerateOptions): Promise<void> {
  const terminal = new Terminal();
  let shownAt = 0;
  const showProgress = (made: number): void => {
    if (!terminal.isInteractive || Date.now() - shownAt < REDRAW_MILLISECONDS) return;
    shownAt = Date.now();
    terminal.showStatus(describeMaking(order, made));
  };
  showProgress(0);
  const filled = fillOrder(order, () => kernel('flood'), showProgress);
  terminal.clearStatus();
  if ('error' in filled) {
    process.exitCode = EXIT.failed;
    return terminal.tell(`error: ${say(filled.error)}`);
  }
  const { bytes, design } = filled.value;
  if (!(await sendOut(terminal, bytes, options))) return;
  // Whoever sends the puzzle to a file does not see what was chosen for them.
  const isOrdered = (order.kind === 'grid' ? order.optimum : order.days) !== undefined;
  if (isOrdered && terminal.isInteractive) terminal.tell(t('printing.made', { puzzles: describeOrder(order, design) }));
  if (options.seed === undefined && orderDependsOnSeed(order)) terminal.tell(t('printing.seed', { seed: order.seed }));
}
