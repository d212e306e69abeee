// npm runs this before it packs the project, which is also how it installs from a git URL.
import fs from 'node:fs';
import path from 'node:path';
import { installPackages } from './install.mjs';
import { ROOT, runScript } from './project.mjs';

/**
 * `npm install --global git+URL` prepares a temporary clone with an inner `npm install`, which inherits `--global` and
 * so links the clone where the package is about to be unpacked. The command would vanish with the clone.
 */
function unlinkTemporaryClone() {
  const { npm_config_global: global, npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  if (global !== 'true' || !prefix || !path.basename(ROOT).startsWith('git-clone')) return;
  const installed = path.join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!fs.existsSync(installed) || fs.realpathSync(installed) !== ROOT) return;
  fs.unlinkSync(installed);
  fs.mkdirSync(installed);
}

await runScript(async () => {
  installPackages();
  const { build } = await import('./build.mjs');
  await build();
  unlinkTemporaryClone();
});
