// Compiles src/flood/kernel to dist/kernel.wasm, unless that is newer than its sources.
import fs from 'node:fs';
import path from 'node:path';

const SOURCES = 'src/flood/kernel';
const TARGET = 'dist/kernel.wasm';

const modified = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export async function buildKernel() {
  const inputs = [import.meta.filename, ...fs.readdirSync(SOURCES).map((name) => path.join(SOURCES, name))];
  if (inputs.every((file) => modified(file) < modified(TARGET))) return;

  const { default: asc } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  // The kernel is written as many small functions. Inlining them here spares its source a decorator on each.
  binaryen.setAlwaysInlineMaxSize(60);
  const { error, stderr } = await asc.main(
    [
      [`${SOURCES}/index.ts`, '--outFile', TARGET],
      ['--optimizeLevel', '3', '--shrinkLevel', '0', '--noAssert', '--disableWarning', '112'],
      ['--enable', 'simd,threads', '--runtime', 'stub', '--use', 'abort='],
      ['--importMemory', '--noExportMemory', '--sharedMemory', '--initialMemory', '1', '--maximumMemory', '65536'],
    ].flat(),
  );
  if (error) throw new Error(`The kernel did not compile.\n${stderr}`);

  // Static data would be written again, over the search, by every thread that joins it.
  if (binaryen.readBinary(fs.readFileSync(TARGET)).getNumDataSegments() > 0) {
    fs.rmSync(TARGET);
    throw new Error('The kernel must have no static data: no strings, array literals or null checks.');
  }
}
