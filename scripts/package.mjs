// Makes the .vsix.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { build } from './build.mjs';
import { ROOT, copyCheckout, isMain, runScript, temporaryFolder } from './project.mjs';

const VSCE = path.join(ROOT, 'node_modules/@vscode/vsce/vsce');
/** It holds the extension twice: for Node, and for a browser. */
const MOST_BYTES = 1_500_000;
const NOT_FOR_THE_EDITOR = ['boardInPicture.js', 'cli.js', 'library.js'];
const MANIFEST = ['package.json', 'package.nls.json', 'package.nls.fr.json', 'package.nls.ko.json'];
const SOURCES = [...MANIFEST, '.vscodeignore', 'README.md', 'CHANGELOG.md', 'LICENSE', 'media', 'samples'];

/** Builds a complete extension in `folder`, apart from the checkout's dist/. */
export async function stageExtension(folder) {
  copyCheckout(folder, SOURCES);
  const readme = path.join(folder, 'README.md');
  fs.writeFileSync(readme, forExtensionPage(fs.readFileSync(readme, 'utf8')));
  // npm would show the key as it is, so only the extension's own manifest has one for its description.
  const manifest = path.join(folder, 'package.json');
  const translated = { ...JSON.parse(fs.readFileSync(manifest, 'utf8')), description: '%description%' };
  fs.writeFileSync(manifest, JSON.stringify(translated, null, 2));
  await build(path.join(folder, 'dist'));
  for (const name of NOT_FOR_THE_EDITOR) fs.rmSync(path.join(folder, 'dist', name));
  return folder;
}

/**
 * An extension's page shows only pictures from the web, and cannot follow a link into the checkout. Such pictures go,
 * and so does a section that is a table of such links. Other such links become their text. What the README puts between
 * `<!-- clone -->` and `<!-- /clone -->` is no use to someone who has installed the extension, and goes too.
 */
export function forExtensionPage(markdown) {
  return markdown
    .replaceAll('\r\n', '\n')
    .replace(/<!-- clone -->.*?<!-- \/clone -->\s*/gs, '')
    .replace(/^#+ .*\n\n(\|.*\n){2}(\| \[[^\]]*\]\((?!https?:).*\n)+\n?/gm, '')
    .replace(/!\[[^\]]*\]\((?!https:)[^)]*\)\n{0,2}/g, '')
    .replace(/\[([^\]]*)\]\((?!https?:|#)[^)]*\)/g, '$1');
}

/** Writes the .vsix into `folder`, and returns its path. */
export async function packageExtension(folder) {
  const stage = await stageExtension(temporaryFolder());
  const { name, version } = JSON.parse(fs.readFileSync(path.join(stage, 'package.json'), 'utf8'));
  const vsix = path.resolve(folder, `${name}-${version}.vsix`);
  const flags = ['--no-dependencies', '--allow-missing-repository'];
  execFileSync(process.execPath, [VSCE, 'package', ...flags, '--out', vsix], { cwd: stage, stdio: 'pipe' });
  const { size } = fs.statSync(vsix);
  if (size >= MOST_BYTES) {
    fs.rmSync(vsix);
    throw new Error(`The .vsix has ${size} bytes. It must stay under ${MOST_BYTES}.`);
  }
  return vsix;
}

if (isMain(import.meta)) {
  await runScript(async (folder = ROOT) => {
    const vsix = await packageExtension(folder);
    console.log(`${vsix} (${Math.ceil(fs.statSync(vsix).size / 1000)} kB)`);
  });
}
