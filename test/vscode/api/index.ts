// What VS Code calls, inside its extension host, to run the test files that were bundled beside this one.
import fs from 'node:fs';
import path from 'node:path';
import { format } from 'node:util';
import Mocha from 'mocha';

/** The titles to run, set when this file is bundled. */
declare const GREP: string;

export async function run(): Promise<void> {
  // The extension host forwards a log's arguments without filling in its %s.
  Mocha.reporters.Base.consoleLog = (...parts: unknown[]) => console.log(format(...parts));

  const mocha = new Mocha({ timeout: 60_000, slow: 5_000, failZero: true, color: false, grep: new RegExp(GREP) });
  const names = fs.readdirSync(__dirname).filter((name) => name.endsWith('.test.js'));
  for (const name of names.sort()) mocha.addFile(path.join(__dirname, name));

  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error('The API tests failed, or there were none.');
}
