// The `judge` command: its options and its help.
import { Option, type Command } from 'commander';
import { GRID_SECONDS, LAKE_LIMITS } from '../../api/judge/limits';
import { DEFAULT_SEARCH_SECONDS, DEFAULT_SEED, SHRINKING_SECONDS } from '../../api/judge/request';
import { parseSeed } from '../../api/recipe';
import { GIVEN_FORMATS } from '../../core/judge/given';
import { t } from '../../words/language';
import { EXIT, exitWith } from '../exit';
import { helpNotes } from '../help';
import { argument, between, formatOption } from '../options';
import { runJudge, type JudgeOptions } from './run';

export function addJudge(program: Command): void {
  program
    .command('judge')
    .summary(t('judgeCommand.summary'))
    .description(t('judgeCommand.description'))
    .argument('[paths...]', t('judgeCommand.paths'))
    .optionsGroup(t('command.commonOptions'))
    .requiredOption('--run <command>', t('judgeCommand.run'), (run: string, earlier: string[] | undefined) => [
      ...(earlier ?? []),
      run,
    ])
    .addOption(new Option('--kind <kind>', t('judgeCommand.kind')).choices(['lake', 'grid']))
    .option('--limit <seconds>', t('judgeCommand.limit'), between(0.001, 1_000_000))
    .option('--memory <megabytes>', t('judgeCommand.memory'), between(1, 1_000_000))
    .option('--save <folder>', t('judgeCommand.save'))
    .optionsGroup(t('command.moreOptions'))
    .option('--input <name>', t('judgeCommand.input'))
    .option('--output <name>', t('judgeCommand.output'))
    .addOption(new Option('--give <format>', t('judgeCommand.give')).choices(GIVEN_FORMATS))
    .option('--lenient', t('judgeCommand.lenient'))
    .option('--optimal', t('judgeCommand.optimal'))
    .option('--seed <number>', t('judgeCommand.seed'), argument(parseSeed), DEFAULT_SEED)
    .option('--time <seconds>', t('judgeCommand.time'), between(0, 1_000_000), DEFAULT_SEARCH_SECONDS)
    .addOption(formatOption())
    .option('--json', t('judgeCommand.json'))
    .addOption(new Option('--csv', t('judgeCommand.csv')).conflicts('json'))
    .addHelpText('after', notes)
    .action((paths: string[], options: JudgeOptions, command: Command) => exitWith(runJudge(paths, options), command));
}

function notes(): string {
  return helpNotes({
    paragraphs: [
      t('judgeCommand.aboutInput', { input: '{input}', output: '{output}' }),
      t('judgeCommand.aboutSources'),
      t('judgeCommand.aboutLimits', { ...LAKE_LIMITS, gridSeconds: GRID_SECONDS }),
      t('judgeCommand.aboutShrinking', { seconds: SHRINKING_SECONDS }),
      t('judgeCommand.aboutClasses'),
    ],
    examples: [
      'floodthaw judge --kind lake --run lake.cpp',
      'floodthaw judge --kind lake --run ./lake --input LAKE.in --output LAKE.out',
      'floodthaw judge contest/ --run "java -jar mine.jar {input} {output}"',
      'floodthaw judge --kind grid --run "python3 flood.py" --optimal --save failures',
      'floodthaw judge --kind lake --run class/ --csv --save marks > marks.csv',
      'floodthaw judge contest/ --run v1.cpp --run v2.cpp',
    ],
    exitCodes: {
      [EXIT.done]: t('judgeCommand.exitDone'),
      [EXIT.wrong]: t('judgeCommand.exitWrong'),
      [EXIT.failed]: t('judgeCommand.exitFailed'),
      [EXIT.interrupted]: t('judgeCommand.exitInterrupted'),
    },
  });
}
