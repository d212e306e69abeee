// Makes the .vsix.
import fs from 'node:fs';
import path from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { build } from './build.mjs';
import { ROOT, isMain, runScript, temporaryFolder } from './project.mjs';

const MOST_BYTES = 1_000_000;
const SOURCES = ['package.json', '.vscodeignore', 'README.md', 'CHANGELOG.md', 'LICENSE', 'media'];

/** Builds a complete extension in `folder`, apart from the checkout's dist/. */
export async function stageExtension(folder) {
  for (const name of SOURCES.filter((each) => fs.existsSync(path.join(ROOT, each)))) {
    fs.cpSync(path.join(ROOT, name), path.join(folder, name), { recursive: true });
  }
  await build(path.join(folder, 'dist'));
  return folder;
}

/** Writes the .vsix into `folder`, and returns its path. */
export async function packageExtension(folder) {
  const stage = await stageExtension(temporaryFolder());
  const { name, version } = JSON.parse(fs.readFileSync(path.join(stage, 'package.json'), 'utf8'));
  const vsix = path.resolve(folder, `${name}-${version}.vsix`);
  await createVSIX({
    cwd: stage,
    packagePath: vsix,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  const { size } = fs.statSync(vsix);
  if (size >= MOST_BYTES) {
    fs.rmSync(vsix);
    throw new Error(`The .vsix has ${size} bytes. It must stay under ${MOST_BYTES}.`);
  }
  return vsix;
}

if (isMain(import.meta)) await runScript(async (folder = ROOT) => void (await packageExtension(folder)));
