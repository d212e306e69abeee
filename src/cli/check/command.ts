// The `check` command: its options, and whether it checks one answer or scores many.
import { Option, type Command } from 'commander';
import { t } from '../../words/language';
import { runCheck } from './check';
import { EXIT, exitWith } from '../exit';
import { helpNotes } from '../help';
import { withSearchOptions } from '../options';
import { isScoring, runScore, type ScoreOptions } from './score';

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .summary(t('help.checkSummary'))
    .description(t('help.checkDescription'))
    .argument('<puzzles>', t('help.checkPuzzles'))
    .argument('[answers...]', t('help.checkAnswers'))
    .optionsGroup(t('command.commonOptions'))
    .option('--json', t('help.checkJson'))
    .addOption(new Option('--csv', t('help.checkCsv')).conflicts('json'));
  withSearchOptions(command)
    .addHelpText('after', notes)
    .action((puzzles: string, answers: string[], options: ScoreOptions) =>
      exitWith(
        isScoring(puzzles, answers, options)
          ? runScore(puzzles, answers, options)
          : runCheck(puzzles, answers.at(0), options),
        command,
      ),
    );
}

function notes(): string {
  return helpNotes({
    paragraphs: [t('help.checkForms'), t('help.checkComparing'), t('help.checkScoring')],
    examples: [
      'floodthaw check grid.csv',
      'floodthaw check grid.csv mine.txt --json --time 0',
      './my-solver boards.txt | floodthaw check boards.txt -',
      'floodthaw check contest/ v1/ v2/',
      'floodthaw check grid.csv students/ --csv > scores.csv',
    ],
    exitCodes: {
      [EXIT.done]: t('help.checkValid'),
      [EXIT.wrong]: t('help.checkWrong'),
      [EXIT.failed]: t('help.checkFailed'),
    },
  });
}
