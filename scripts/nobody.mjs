// For root: runs the unit tests as a user without rights, in a temporary copy of the checkout that is theirs.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { build } from './build.mjs';
import { ROOT, atExit, copyCheckout, runScript, startProgram, temporaryFolder } from './project.mjs';

/** The number of `nobody` and of its group. A process needs no account to have it. */
const NOBODY = 65534;

await runScript(async (...filters) => {
  if (process.getuid?.() !== 0) throw new Error('Only root can become another user. Run:\n\n    npm run test:unit\n');
  // Root's own TMPDIR may be closed to others, as may the checkout and Node.
  const home = temporaryFolder('/tmp');
  const [checkout, bin, tmp] = ['checkout', 'bin', 'tmp'].map((name) => path.join(home, name));
  for (const folder of [checkout, bin, tmp]) fs.mkdirSync(folder);
  const node = path.join(bin, 'node');
  fs.copyFileSync(process.execPath, node);
  copyCheckout(checkout);
  await build(path.join(checkout, 'dist'));
  // Several times as fast as Node's own copy. Neither command follows a link.
  execFileSync('cp', ['-RP', fs.realpathSync(path.join(ROOT, 'node_modules')), path.join(checkout, 'node_modules')]);
  execFileSync('chown', ['-RhP', `${NOBODY}:${NOBODY}`, home]);

  const env = { ...process.env, HOME: home, TMPDIR: tmp, PATH: [bin, process.env.PATH].join(path.delimiter) };
  const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--project', 'unit', ...filters];
  const tests = startProgram(node, vitest, { cwd: checkout, env, uid: NOBODY, gid: NOBODY });
  atExit(() => tests.kill());
  return (await once(tests, 'exit'))[0] ?? 1;
});
