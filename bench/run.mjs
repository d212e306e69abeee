// Runs the suites in bench/suites/. Each exports `measure`, which yields its figures as it takes them.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { runScript } from '../scripts/project.mjs';

/**
 * @typedef {object} Figure
 * @property {string} name
 * @property {number} value
 * @property {string} unit
 * @property {number} [mark] The most that the value may be. A figure over its mark fails the run.
 * @property {number} [least] The least that it may be.
 */

const SUITES = fs.readdirSync(path.join(import.meta.dirname, 'suites')).map((file) => path.basename(file, '.mjs'));

const isMissed = ({ value, mark = Infinity, least = -Infinity }) => !(value <= mark && value >= least);

/** @param {Figure} figure */
function lineOf(figure) {
  const { name, value, unit, mark, least } = figure;
  const limit = mark !== undefined ? `at most ${mark}` : least !== undefined ? `at least ${least}` : undefined;
  const verdict = limit ? `${isMissed(figure) ? 'MISSED' : 'met'}: ${limit}` : '';
  const digits = Number.isInteger(value) ? 0 : value < 10 ? 2 : 1;
  return `  ${name.padEnd(60)}${value.toFixed(digits).padStart(8)} ${unit.padEnd(6)}${verdict}`.trimEnd();
}

await runScript(async (...names) => {
  const unknown = names.find((name) => !SUITES.includes(name));
  if (unknown) throw new Error(`There is no suite "${unknown}". The suites are: ${SUITES.join(', ')}.`);
  const memory = Math.round(os.totalmem() / 2 ** 30);
  console.log(`${os.cpus()[0]?.model}, ${os.availableParallelism()} cores, ${memory} GiB, ${os.type()} ${os.arch()}`);

  let missed = 0;
  for (const name of names.length > 0 ? names : SUITES) {
    console.log(`\n${name}`);
    const { measure } = await import(`./suites/${name}.mjs`);
    for await (const figure of measure()) {
      console.log(lineOf(figure));
      if (isMissed(figure)) missed++;
    }
    console.log(`  Load average over the last minute: ${os.loadavg()[0].toFixed(1)}`);
  }
  return missed > 0 ? 1 : 0;
});
