// Runs test/vscode/ui against the packaged extension.
import Mocha from 'mocha';
import { runScript } from '../../../scripts/project.mjs';
import { bundleForPlaywright, selectTests, temporaryOutFolder } from './suite.mjs';
import { rootHooks } from './ui.mjs';

await runScript(async (pattern) => {
  process.setSourceMapsEnabled(true);
  const { files, grep } = selectTests('ui', pattern);
  const mocha = new Mocha({ rootHooks, timeout: 180_000, slow: 10_000, failZero: true, grep: new RegExp(grep) });
  for (const file of await bundleForPlaywright(files, temporaryOutFolder())) mocha.addFile(file);
  await mocha.loadFilesAsync();
  const failures = await new Promise((resolve) => mocha.run(resolve));
  return failures > 0 ? 1 : 0;
});
