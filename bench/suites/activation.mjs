// How long the packaged extension takes to load and activate, by VS Code's own clock.
import { eventually } from '../../test/vscode/harness/eventually.mjs';
import { openWorkbench } from '../../test/vscode/harness/workbench.mjs';

const STARTS = 7;
/** Nothing shows when the extension is active, and working the palette before then would take its processor away. */
const UNDISTURBED_MILLISECONDS = 4000;

export async function* measure() {
  const workbench = await openWorkbench();
  try {
    console.log(`  In ${workbench.name}`);
    yield { name: `Activating: median of ${STARTS} starts`, value: await medianTime(workbench), unit: 'ms', mark: 50 };
    const value = await medianTime(workbench, 'grid.csv');
    yield { name: 'The same with a puzzle open, which loads every feature', value, unit: 'ms' };
  } finally {
    await workbench.close();
  }
}

async function medianTime(workbench, file) {
  const times = [];
  for (let start = 0; start < STARTS; start++) {
    if (file) {
      workbench.write(file, '0,1\n1,2\n');
      await workbench.open(file);
    }
    await workbench.reload();
    await workbench.page.waitForTimeout(UNDISTURBED_MILLISECONDS);
    times.push(await activationTime(workbench));
  }
  return times.sort((a, b) => a - b)[STARTS >> 1];
}

async function activationTime(workbench) {
  const row = workbench.page.locator('.runtime-extensions-editor .monaco-list-row', {
    hasText: /Flood & Thaw|floodthaw/,
  });
  await workbench.runCommand('Developer: Show Running Extensions');
  const time = await eventually(async () =>
    Number(/(\d+)ms/.exec(await row.locator('.activation-time').innerText())[1]),
  );
  await workbench.reset();
  return time;
}
