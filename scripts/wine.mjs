// Runs the unit tests, and so the command and the judge, on Windows' own Node, Python and g++ under Wine.
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { build } from './build.mjs';
import { installFromConda } from './conda.mjs';
import {
  CACHE,
  copyCheckout,
  findProgram,
  runProgram,
  runScript,
  startProgram,
  temporaryFolder,
  writeFile,
} from './project.mjs';

const HOME = path.join(CACHE, 'wine');
const TOOLS = path.join(HOME, 'tools');
const COMPILERS = path.join(TOOLS, 'Library/mingw-w64/bin');
const PACKAGES = path.join(HOME, 'packages');

/** The tests that meet the system. The others only compute. */
const SUITES = ['cli', 'released', 'judge', 'host', 'editor'].map((folder) => `test/unit/${folder}/`);

const ENVIRONMENT = {
  ...process.env,
  WINEPREFIX: path.join(HOME, 'windows'),
  WINEPATH: [TOOLS, COMPILERS, path.join(TOOLS, 'Library/bin')].map((folder) => `Z:${folder}`).join(';'),
  WINEDEBUG: '-all',
  NO_COLOR: '1',
};

/** Vitest's bundler takes its random numbers from a library that Wine 8 lacks. */
const RANDOM_LIBRARY = `#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
`;

/** Windows' Node cannot write to a Unix pipe, so the output goes through a file. */
async function wine(cwd, ...args) {
  const log = path.join(temporaryFolder(), 'output');
  const output = fs.openSync(log, 'a');
  const child = startProgram('wine', args, { cwd, env: ENVIRONMENT, stdio: ['ignore', output, output] });
  const [status] = await once(child, 'exit');
  return { status, output: fs.readFileSync(log, 'utf8') };
}

async function setUp(...args) {
  const { status, output } = await wine(HOME, ...args);
  if (status !== 0) throw new Error(`"wine ${args.join(' ')}" failed.\n${output}`);
}

async function installWindows() {
  if (!findProgram('wine')) throw new Error('Wine is missing. On Debian:\n\n    apt-get install wine wine64\n');
  installFromConda({
    prefix: TOOLS,
    platform: 'win-64',
    packages: ['nodejs=20.20', 'python=3.11', 'm2w64-gcc'],
    files: [path.join(TOOLS, 'node.exe'), path.join(TOOLS, 'python.exe'), path.join(COMPILERS, 'g++.exe')],
  });
  if (!fs.existsSync(ENVIRONMENT.WINEPREFIX)) await setUp('winecfg', '-v', 'win10');
  const library = 'tools/bcryptprimitives.dll';
  if (fs.existsSync(path.join(HOME, library))) return;
  writeFile(path.join(HOME, 'random.c'), RANDOM_LIBRARY);
  await setUp('gcc', '-shared', '-o', library, 'random.c');
}

/** The project's packages in their builds for Windows. `npm ci` takes a while, so they are kept until the lock file changes. */
function installWindowsPackages() {
  const lock = 'package-lock.json';
  const installed = path.join(PACKAGES, 'node_modules', lock);
  copyCheckout(PACKAGES, ['package.json', lock]);
  if (fs.existsSync(installed) && fs.readFileSync(installed).equals(fs.readFileSync(path.join(PACKAGES, lock)))) return;
  const flags = ['--os=win32', '--cpu=x64', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (runProgram('npm', ['ci', '--prefix', PACKAGES, ...flags]).status !== 0)
    throw new Error('The packages for Windows could not be installed.');
  fs.copyFileSync(path.join(PACKAGES, lock), installed);
}

await runScript(async (...filters) => {
  await installWindows();
  installWindowsPackages();
  // Below the packages, where Node finds them.
  const copy = temporaryFolder(PACKAGES);
  copyCheckout(copy);
  await build(path.join(copy, 'dist'));
  console.log('Testing under Wine. The output comes at the end, in some minutes…');
  const vitest = ['node', '../node_modules/vitest/vitest.mjs', 'run', '--project', 'unit'];
  const { status, output } = await wine(copy, ...vitest, ...(filters.length > 0 ? filters : SUITES));
  await new Promise((resolve) => process.stdout.write(output, resolve));
  return status ?? 1;
});
