// What a file in test/vscode/ui imports.
import path from 'node:path';
import { ROOT } from '../../../scripts/project.mjs';
import { openWorkbench } from './workbench.mjs';

export { eventually } from './eventually.mjs';

/** @type {import('./workbench.mjs').Workbench} The window that all tests share. It is reset after each. */
export let workbench;

/** Call inside a `describe` to give its tests another `workbench`, opened with these options. */
export function useOwnWorkbench(options) {
  let shared;
  before(async () => {
    shared = workbench;
    workbench = await openWorkbench(options);
  });
  after(async () => {
    if (workbench !== shared) await workbench.close();
    workbench = shared;
  });
}

export const rootHooks = {
  async beforeEach() {
    if (workbench) return;
    workbench = await openWorkbench();
    console.log(`    (in ${workbench.name})`);
  },
  async afterEach() {
    if (this.currentTest.state === 'failed') {
      const file = path.join(
        ROOT,
        'out/failures',
        `${this.currentTest.fullTitle().replace(/\W+/g, '-').slice(0, 120)}.png`,
      );
      await workbench.screenshot(file);
      console.log(`      Screenshot: ${file}`);
    }
    await workbench?.reset();
  },
  afterAll: () => workbench?.close(),
};
