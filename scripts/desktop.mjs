// Desktop VS Code.
import path from 'node:path';
import { SilentReporter, downloadAndUnzipVSCode, resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { profileFlags } from './code-server.mjs';
import { CACHE, runProgram } from './project.mjs';
import { wantedEdition, wantedReleases } from './vscode-version.mjs';

export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** The path of a downloaded desktop VS Code, or nothing when code-server has to stand in for it. */
export async function downloadDesktop() {
  if (wantedEdition() === 'code-server') return undefined;
  const version = wantedReleases().desktop;
  try {
    if (!hasDisplay()) throw new Error('there is no display');
    console.log(`Getting desktop VS Code ${version}…`);
    const cachePath = path.join(CACHE, 'desktop');
    return await downloadAndUnzipVSCode({ version, cachePath, reporter: new SilentReporter() });
  } catch (error) {
    const problem = `Desktop VS Code is not available (${error.message ?? error}).`;
    if (wantedEdition() === 'desktop') throw new Error(problem, { cause: error });
    console.log(`${problem} Using code-server.`);
    return undefined;
  }
}

/** A terminal inside VS Code may set this, and it would start Electron as plain Node. */
export function leaveElectronNodeMode() {
  delete process.env.ELECTRON_RUN_AS_NODE;
}

export function installOnDesktop(executable, profile, vsix) {
  const cli = resolveCliPathFromVSCodeExecutablePath(executable);
  const { status } = runProgram(cli, [...profileFlags(profile), '--install-extension', vsix, '--force']);
  if (status !== 0) throw new Error(`VS Code could not install ${vsix}.`);
}
