#!/usr/bin/env node
import { CommanderError } from 'commander';
import { loadCatalogue } from '../words/catalogue/beside';
import { speak } from '../words/language';
import { visible } from '../words/text';
import { EXIT } from './exit';
import { chosenLanguage } from './language';
import { Terminal } from './printing/terminal';
import { createProgram } from './program';

speak(chosenLanguage(), loadCatalogue);

let terminal: Terminal | undefined;
const program = createProgram(() => (terminal ??= new Terminal()));

// Left to find the arguments itself, commander miscounts them where Electron runs as Node.
program.parseAsync(process.argv).catch((error: Error) => {
  const reported = error instanceof CommanderError;
  if (!reported) console.error(`error: ${visible(error.message)}`);
  if (!reported || error.exitCode !== 0) process.exitCode = EXIT.failed;
});
