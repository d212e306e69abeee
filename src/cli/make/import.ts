// The `import` command: a board from a screenshot.
import { Option, type Command } from 'commander';
import { parseWhole, parseSize, type Dimensions, type Parsed } from '../../api/recipe';
import { MOST_CELLS_A_SIDE, MOST_COLOURS } from '../../core/pictures/limits';
import { csvOf } from '../../core/pictures/names';
import { boardInPicture } from '../../host/pictures';
import { t } from '../../words/language';
import { describeDoubt } from '../../words/pictures';
import { say } from '../../words/say';
import { EXIT, exitWith } from '../exit';
import { load, STANDARD_INPUT, STANDARD_INPUT_NAME } from '../files/standard-input';
import { helpNotes } from '../help';
import { argument } from '../options';
import { Terminal } from '../printing/terminal';
import { checkOut, sendOut, withOutOptions, type OutOptions } from './out-file';

interface ImportOptions extends OutOptions {
  readonly size?: Dimensions;
  readonly colors?: number;
  readonly colours?: number;
}

export function addImport(program: Command): void {
  const colourCount = argument((text) => parseWhole(text, 2, MOST_COLOURS));
  const detected = t('command.detected');
  const command = program
    .command('import')
    .summary(t('help.importSummary'))
    .description(t('help.importDescription'))
    .argument('<picture>', t('help.importPicture'))
    .optionsGroup(t('command.commonOptions'))
    .addOption(
      new Option('--size <size>', t('command.size')).argParser(argument(parseBoardSize)).default(undefined, detected),
    )
    .addOption(
      new Option('--colors <count>', t('help.importColours')).argParser(colourCount).default(undefined, detected),
    )
    .addOption(new Option('--colours <count>').argParser(colourCount).conflicts('colors').hideHelp())
    .addHelpText('after', notes);
  withOutOptions(command).action((file: string, options: ImportOptions) => exitWith(run(file, options), command));
}

function notes(): string {
  return helpNotes({
    paragraphs: [t('help.importNotes')],
    examples: [
      'floodthaw import screenshot.png --out board.csv',
      'floodthaw import screenshot.jpg --size 14 --colors 6 | floodthaw solve -',
    ],
  });
}

function parseBoardSize(text: string): Parsed<Dimensions> {
  const size = parseSize('grid', text);
  if ('error' in size) return size;
  const side = parseWhole(String(Math.max(size.value.rows, size.value.columns)), 2, MOST_CELLS_A_SIDE);
  return 'error' in side ? side : size;
}

async function run(file: string, options: ImportOptions): Promise<number> {
  checkOut(options, [file]);
  const terminal = new Terminal();
  const refuse = (...reasons: string[]): number => {
    const name = file === STANDARD_INPUT ? STANDARD_INPUT_NAME : file;
    for (const reason of reasons) terminal.tell(`${name}: error: ${reason}`);
    return EXIT.failed;
  };
  const loaded = await load(file);
  if ('problem' in loaded) return refuse(say(loaded.problem.message));
  const hints = { size: options.size, colourCount: options.colors ?? options.colours };
  const board = boardInPicture(loaded.content as Uint8Array, hints);
  if ('error' in board) return refuse(say(board.error));
  if (board.doubts.length > 0) return refuse(...board.doubts.map((doubt) => describeDoubt(doubt, board)));
  return (await sendOut(terminal, new TextEncoder().encode(csvOf(board)), options)) ? EXIT.done : EXIT.failed;
}
