// `npm start` opens VS Code on the samples. With arguments, it runs the command instead.
import { createRequire } from 'node:module';
import path from 'node:path';
import { installPackages } from './install.mjs';
import { ROOT, fail, runScript } from './project.mjs';

// What needs packages is imported only once they are installed.

async function openEditor() {
  installPackages();
  const { openSamples } = await import('./open-samples.mjs');
  return openSamples();
}

/** In this very process, so that Ctrl-C and the exit code are the command's own. */
async function runCommand() {
  installPackages();
  const { build } = await import('./build.mjs');
  await build();
  process.chdir(process.env.INIT_CWD ?? process.cwd()); // npm has moved to the project's root
  process.argv[1] = path.join(ROOT, 'dist/cli.js');
  createRequire(import.meta.url)(process.argv[1]);
}

if (process.argv.length > 2) await runCommand().catch(fail);
else await runScript(openEditor);
