// The command line: every command, with the help and the usage errors that they share.
import { Command } from 'commander';
import { version } from '../../package.json';
import { t } from '../words/language';
import { addCheck } from './check/command';
import { expandWildcards } from './files/wildcards';
import { HELP_LAYOUT } from './help';
import { addJudge } from './judge/command';
import { languageOption } from './language';
import { addGenerate } from './make/generate';
import { addImport } from './make/import';
import { addSheet } from './make/sheet';
import { addTrace } from './make/trace';
import type { Terminal } from './printing/terminal';
import { addSolve } from './solve/command';
import { wordUsageError } from './usage-errors';

/** `terminal` is asked for only by help and usage errors, since each command makes one of its own. */
export function createProgram(terminal: () => Terminal): Command {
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

  for (const add of [addSolve, addCheck, addJudge, addGenerate, addImport, addTrace, addSheet]) add(program);
  return program;
}
