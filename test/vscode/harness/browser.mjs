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
  installFromDebian('chromium', 'fonts-dejavu-core');
  const program = find();
  if (program) return program;
  throw new Error('Chromium is missing. Install it:\n\n    npx playwright-core install --with-deps chromium\n');
}

/** Without one, Korean is drawn as boxes, which have other widths. Macs and Windows have their own. */
export function provideHangulFont() {
  const isThere = () => spawnSync('fc-list', [':lang=ko']).stdout?.length > 0;
  if (process.platform !== 'linux' || isThere()) return;
  installFromDebian('fontconfig', 'fonts-lexi-gulim');
  if (!isThere())
    throw new Error('A Korean font is missing. Install one:\n\n    sudo apt-get install fonts-lexi-gulim\n');
}

/** Does nothing unless this is root, on a system with apt. */
function installFromDebian(...packages) {
  if (process.getuid?.() !== 0 || !findProgram('apt-get')) return;
  console.log(`Installing ${packages.join(', ')}…`);
  const options = {
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  };
  spawnSync('apt-get', ['update'], options);
  spawnSync('apt-get', ['install', '-y', '--no-install-recommends', ...packages], options);
}
