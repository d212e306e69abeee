// The licences of the libraries that end up inside our bundles.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './project.mjs';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** @param {string[]} inputs Every bundled file, as esbuild names it. */
export function noticesFor(inputs) {
  const folders = new Set(inputs.flatMap((input) => input.match(PACKAGE_FOLDER) ?? []));
  const notices = [...folders].sort().map((folder) => notice(path.resolve(ROOT, folder)));
  return ['Flood & Thaw includes the following libraries.', ...notices].join(`\n\n${'-'.repeat(80)}\n\n`) + '\n';
}

function notice(folder) {
  const read = (file) => fs.readFileSync(path.join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const file = fs.readdirSync(folder).find((each) => /^(licen[cs]e|copying)/i.test(each));
  if (!file && !license) throw new Error(`${name} is bundled, but states no licence.`);
  const text = file
    ? read(file)
    : `By ${author?.name ?? author}. The package names its licence and holds no copy of it.`;
  return `${name} ${version} (${license})\n\n${text}`;
}
