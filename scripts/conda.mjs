// Programs from conda-forge.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { findProgram } from './project.mjs';

/**
 * Installs `packages` in `prefix`, unless the `files` that they bring are there already.
 * @param {{ prefix: string, packages: string[], files: string[], platform?: string }} environment
 */
export function installFromConda({ prefix, packages, files, platform }) {
  const isInstalled = () => files.every((file) => fs.existsSync(file));
  if (isInstalled()) return;
  const conda = findProgram('micromamba', 'mamba', 'conda');
  const source = ['--override-channels', '-c', 'conda-forge', ...(platform ? ['--platform', platform] : [])];
  const create = ['create', '-y', '-q', ...source, ...packages, '-p'];
  if (conda) {
    console.log(`Installing ${packages.join(', ')} from conda-forge…`);
    spawnSync(conda, [...create, prefix], { stdio: ['ignore', 'inherit', 'inherit'] });
  }
  if (isInstalled()) return;
  throw new Error(
    `${packages.join(', ')} could not be installed. With micromamba (https://mamba.readthedocs.io), run:\n\n` +
      `    micromamba ${create.join(' ')} "${prefix}"\n`,
  );
}
