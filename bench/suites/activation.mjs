// How long the packaged extension takes to load and activate, by VS Code's own clock.
import { eventually } from '../../test/vscode/harness/eventually.mjs';
import { openWorkbench } from '../../test/vscode/harness/workbench.mjs';

const STARTS = 7;

export async function* measure() {
  const workbench = await openWorkbench();
  try {
    console.log(`  In ${workbench.name}`);
    // On few cores, a window that is still drawing itself takes the processor away in the middle of the loading.
    yield* figures('with the window', await timesAfter(workbench, () => workbench.reload()));
    yield* figures('in a settled window', await timesAfter(workbench, () => restartHost(workbench)));
  } finally {
    await workbench.close();
  }
}

function* figures(when, times) {
  yield { name: `Activating ${when}: median of ${STARTS}`, value: times[STARTS >> 1], unit: 'ms', mark: 50 };
  yield { name: `Activating ${when}: the slowest`, value: times.at(-1), unit: 'ms' };
}

async function timesAfter(workbench, start) {
  const times = [];
  while (times.length < STARTS) {
    await start();
    times.push(await activationTime(workbench));
  }
  return times.sort((a, b) => a - b);
}

/** Nothing shows when the new host is up, and drawing the list of extensions meanwhile would be measured too. */
async function restartHost(workbench) {
  await workbench.runCommand('Developer: Restart Extension Host');
  await workbench.page.waitForTimeout(3000);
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
