// The headless Chromium that shows code-server.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { chromium } from 'playwright-core';
import { findProgram } from '../../../scripts/project.mjs';

const OFFLINE = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export const launchBrowser = () => chromium.launch({ executablePath: find() ?? install(), args: OFFLINE });

function find() {
  return (
    process.env.FLOODTHAW_CHROMIUM ||
    findProgram('chromium', 'chromium-browser', 'google-chrome', 'microsoft-edge') ||
    [chromium.executablePath()].find((file) => fs.existsSync(file))
  );
}

function install() {
  if (process.getuid?.() === 0 && findProgram('apt-get')) {
    console.log('Installing Chromium…');
    const options = {
      stdio: ['ignore', 'ignore', 'inherit'],
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    };
    spawnSync('apt-get', ['update'], options);
    spawnSync('apt-get', ['install', '-y', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'], options);
  }
  const program = find();
  if (program) return program;
  throw new Error('Chromium is missing. Install it:\n\n    npx playwright-core install --with-deps chromium\n');
}
