// Measures how long the extension host's thread is blocked, from inside it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../scripts/project.mjs';
import { eventually } from '../test/vscode/harness/eventually.mjs';

const VSCE = path.join(ROOT, 'node_modules/@vscode/vsce/vsce');

/** Installs the probe. Returns a function that gives the longest stall, in milliseconds, from a time until now. */
export async function watchStalls(workbench) {
  const flags = ['--no-dependencies', '--allow-missing-repository', '--skip-license'];
  const options = { cwd: path.join(import.meta.dirname, 'stall-probe'), stdio: 'pipe' };
  execFileSync(process.execPath, [VSCE, 'package', ...flags, '--out', workbench.path('probe.vsix')], options);
  await workbench.rightClick('probe.vsix', 'Install Extension VSIX');

  const longestSince = async (start) => {
    const periods = await periodsUntilNow(workbench);
    return Math.max(...periods.filter(([time]) => time > start).map(([, longest]) => longest));
  };
  await longestSince(Date.now());
  await workbench.reset();
  return longestSince;
}

/** The extension host's peak memory since it started, in megabytes. `watchStalls` must have installed the probe. */
export async function peakOfExtensionHost(workbench) {
  return (await periodsUntilNow(workbench)).at(-1)[2] / 1024;
}

function periodsUntilNow(workbench) {
  const log = path.join(workbench.profile, 'extensions/floodthaw.stall-probe-1.0.0/stalls.log');
  const end = Date.now();
  return eventually(() => {
    const lines = fs.readFileSync(log, 'utf8').trim().split('\n');
    const periods = lines.map((line) => line.split(' ').map(Number));
    assert(periods.at(-1)[0] > end, 'The probe in the extension host has stopped reporting.');
    return periods;
  });
}
