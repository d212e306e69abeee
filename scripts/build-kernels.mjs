// Compiles each puzzle's kernel/ folder to dist/PUZZLE.wasm, unless that is newer than its sources.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './project.mjs';

/**
 * Each kernel's own options. The flood's threads share a memory that they are given. Its kernel never touches the first
 * kilobyte, and saying so lets the compiler fold small offsets into loads.
 */
const KERNELS = {
  flood:
    '--enable threads --importMemory --noExportMemory --sharedMemory --initialMemory 1 --maximumMemory 65536 --lowMemoryUnused',
  lake: '--initialMemory 1',
};
/** Warning 112 is about vectors passed to JavaScript, which never happens. */
const OPTIONS =
  '--optimizeLevel 3 --shrinkLevel 0 --noAssert --disableWarning 112 --enable simd --runtime stub --use abort=';

const modified = (file) => fs.statSync(path.resolve(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Resolves to the compiled files. */
export async function buildKernels() {
  const files = [];
  for (const [name, options] of Object.entries(KERNELS)) {
    const [sources, target] = [`src/core/${name}/kernel`, `dist/${name}.wasm`];
    const inputs = fs
      .readdirSync(path.join(ROOT, sources), { recursive: true })
      .map((file) => path.join(sources, file));
    const isStale = [import.meta.filename, ...inputs].some((file) => modified(file) >= modified(target));
    if (isStale) await compile(`${sources}/index.ts`, target, `${OPTIONS} ${options}`.split(' '));
    files.push(path.join(ROOT, target));
  }
  return files;
}

async function compile(entry, target, options) {
  const { default: asc } = await import('assemblyscript/asc');
  const { default: binaryen } = await import('assemblyscript/binaryen');
  // A kernel is written as many small functions. Inlining them here spares its source a decorator on each.
  binaryen.setAlwaysInlineMaxSize(60);
  const { error, stderr } = await asc.main([entry, '--baseDir', ROOT, '--outFile', target, ...options]);
  if (error) throw new Error(`${entry} did not compile.\n${stderr}`);

  // Static data would be written again, over the search, by every thread that joins it.
  const file = path.join(ROOT, target);
  if (binaryen.readBinary(fs.readFileSync(file)).getNumDataSegments() > 0) {
    fs.rmSync(file);
    throw new Error(`${entry} must have no static data: no strings, array literals or null checks.`);
  }
}
