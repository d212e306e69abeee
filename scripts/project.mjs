// Where the project is, and what its scripts share. Imports no package, because it runs before they are installed.
import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const ROOT = path.dirname(import.meta.dirname);

/** Editors are large, so all checkouts share them. */
export const CACHE = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'floodthaw');

const NOT_SOURCES = ['.git', 'dist', 'node_modules', 'out'];

export const isMain = (meta) => fs.existsSync(process.argv[1]) && fs.realpathSync(process.argv[1]) === meta.filename;

/** Ends the script with a sentence, not a stack. */
export function fail(error) {
  console.error(`\n${error.message}`);
  process.exit(1);
}

/** Calls `body` with the script's arguments, and exits with the code that it returns. */
export async function runScript(body) {
  try {
    process.exit((await body(...process.argv.slice(2))) ?? 0);
  } catch (error) {
    fail(error);
  }
}

const cleanUps = [];

/** Runs `cleanUp` however this process ends, Ctrl-C included. The last one registered runs first. */
export function atExit(cleanUp) {
  if (cleanUps.length === 0) {
    process.on('exit', () => cleanUps.forEach((each) => each()));
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
    }
  }
  cleanUps.unshift(cleanUp);
}

/** A new folder that lasts as long as this process. */
export function temporaryFolder(parent = os.tmpdir()) {
  fs.mkdirSync(parent, { recursive: true });
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(parent, 'floodthaw-')));
  atExit(() => {
    try {
      fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    } catch (error) {
      console.warn(`Could not remove ${folder}: ${error.message}`);
    }
  });
  return folder;
}

/** Writes a file, and the folders above it. */
export function writeFile(file, content) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content);
}

/** Copies these files and folders of the checkout's top. By default, all but the packages, Git's and what was built. */
export function copyCheckout(folder, names = fs.readdirSync(ROOT).filter((name) => !NOT_SOURCES.includes(name))) {
  for (const name of names) fs.cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true });
}

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => endings.map((ending) => path.join(folder, name + ending))))
    .find((file) => fs.existsSync(file) && fs.statSync(file).isFile());
}

/** Runs a program to its end. */
export const runProgram = (program, args, options = {}) => launch(spawnSync, program, args, options);

/** Starts a program, and returns its process. */
export const startProgram = (program, args, options = {}) => launch(spawn, program, args, options);

/** On Windows, `npm` and `code` are batch files, which only a shell can start. */
function launch(spawner, program, args, options) {
  const all = { cwd: ROOT, stdio: 'inherit', ...options };
  if (process.platform !== 'win32') return spawner(program, args, all);
  const line = [findProgram(program) ?? program, ...args].map((word) => `"${word}"`).join(' ');
  return spawner(line, { ...all, shell: true });
}
