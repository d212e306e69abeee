// Builds everything in dist/: one bundle for each runtime, the kernel, and the notices of the libraries inside.
import fs from 'node:fs';
import path from 'node:path';
import * as esbuild from 'esbuild';
import { buildKernel } from './build-kernel.mjs';
import { noticesFor } from './notices.mjs';
import { ROOT, isMain, runScript, writeFile } from './project.mjs';

const DIST = path.join(ROOT, 'dist');

/** @param {string} dist Another folder gets a build of its own, which later builds leave alone. */
export async function build(dist = DIST) {
  const kernel = await compileKernel();
  const { outputFiles, metafile } = await esbuild.build({
    absWorkingDir: ROOT,
    entryPoints: {
      analysis: 'src/analysis/thread.ts',
      cli: 'src/cli/main.ts',
      extension: 'src/editor/extension.ts',
      solver: 'src/solver/process.ts',
      thread: 'src/solver/thread.ts',
    },
    outdir: dist,
    bundle: true,
    platform: 'node',
    target: 'node20',
    external: ['vscode'],
    sourcemap: true,
    metafile: true,
    write: false,
    logLevel: 'warning',
  });
  for (const { path: file, text } of outputFiles) replace(file, text);
  replace(path.join(dist, 'ThirdPartyNotices.txt'), noticesFor(Object.keys(metafile.inputs)));
  if (dist !== DIST) fs.copyFileSync(kernel, path.join(dist, 'kernel.wasm'));
}

async function compileKernel() {
  const caller = process.cwd();
  process.chdir(ROOT); // the compiler's paths are relative
  await buildKernel().finally(() => process.chdir(caller));
  return path.join(DIST, 'kernel.wasm');
}

/** Atomic, so that a solver that starts during a build never loads half a bundle. */
function replace(file, text) {
  const draft = `${file}.${process.pid}`;
  writeFile(draft, text);
  if (text.startsWith('#!')) fs.chmodSync(draft, 0o755);
  fs.renameSync(draft, file);
}

if (isMain(import.meta)) await runScript(() => build());
