// Installs the project's packages, unless the ones in the lock file are there already.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT, isMain, runProgram, runScript } from './project.mjs';

function readJson(file) {
  const full = path.join(ROOT, file);
  return fs.existsSync(full) ? JSON.parse(fs.readFileSync(full, 'utf8')) : undefined;
}

function isInstalled() {
  const locked = readJson('package-lock.json')?.packages ?? {};
  return Object.keys(readJson('package.json').devDependencies).every((name) => {
    const installed = readJson(`node_modules/${name}/package.json`)?.version;
    return installed !== undefined && installed === locked[`node_modules/${name}`]?.version;
  });
}

export function installPackages() {
  if (isInstalled()) return;
  console.error('Installing packages…');
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down. Our own `prepare` would loop.
  const flags = ['--global=false', '--dry-run=false', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  const { status } = runProgram('npm', ['ci', '--prefix', ROOT, ...flags], { stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error('The packages could not be installed. Run:\n\n    npm ci\n');
}

if (isMain(import.meta)) await runScript(installPackages);
