#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { loadCatalogue } from '../words/catalogue/beside';
import { speak, t } from '../words/language';
import { visible } from '../words/text';
import { addCheck } from './check/command';
import { EXIT } from './exit';
import { HELP_LAYOUT } from './help';
import { chosenLanguage, languageOption } from './language';
import { addGenerate } from './make/generate';
import { addImport } from './make/import';
import { addJudge } from './judge/command';
import { addSheet } from './make/sheet';
import { addSolve } from './solve/command';
import { Terminal } from './printing/terminal';
import { addTrace } from './make/trace';
import { expandWildcards } from './files/wildcards';
import { wordUsageError } from './usage-errors';

let ownTerminal: Terminal | undefined;

/** For help and usage errors. It is made late, since each command has a terminal of its own. */
function terminal(): Terminal {
  return (ownTerminal ??= new Terminal());
}

speak(chosenLanguage(), loadCatalogue);

const program = new Command('floodthaw')
  .description(t('command.description'))
  .version(version, '-V, --version', t('command.version'))
  .addOption(languageOption())
  .helpCommand('help [command]', t('command.helpCommand'))
  .configureHelp(HELP_LAYOUT)
  .exitOverride()
  .hook('preAction', (_, subcommand) => expandWildcards(subcommand))
  .configureOutput({
    writeOut: (text) => terminal().printVerbatim(text),
    writeErr: (text) => {
      for (const line of text.replace(/\n$/, '').split('\n')) terminal().tell(line);
    },
    outputError: (text, write) => write(wordUsageError(text)),
  })
  .showHelpAfterError(t('usage.seeHelp'));

addSolve(program);
addCheck(program);
addJudge(program);
addGenerate(program);
addImport(program);
addTrace(program);
addSheet(program);

// Left to find the arguments itself, commander miscounts them where Electron runs as Node.
program.parseAsync(process.argv).catch((error: Error) => {
  const reported = error instanceof CommanderError;
  if (!reported) console.error(`error: ${visible(error.message)}`);
  if (!reported || error.exitCode !== 0) process.exitCode = EXIT.failed;
});
