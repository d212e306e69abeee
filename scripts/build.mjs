// Builds everything in dist/: one bundle for each runtime, the kernels, and the notices of the libraries inside.
import fs from 'node:fs';
import path from 'node:path';
import * as esbuild from 'esbuild';
import { buildKernels } from './build-kernels.mjs';
import { noticesFor } from './notices.mjs';
import { ROOT, isMain, runScript, writeFile } from './project.mjs';

const DIST = path.join(ROOT, 'dist');

/** Left to itself, esbuild copies the whole API for each file that imports it, which is most of the time to activate. */
const vscodeOnce = {
  name: 'vscode-once',
  setup(build) {
    build.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'once' ? { path, external: true } : { path, namespace: 'once' },
    );
    build.onLoad({ filter: /./, namespace: 'once' }, () => ({ contents: "export * from 'vscode';" }));
  },
};

/** These functions bring code that is slow to load. Each has a bundle of its name, loaded at its first call. */
const LOADED_LATE = {
  decode: { source: 'src/api/decode.ts', filter: /\/decode$/ },
  openInItsProgram: { source: 'src/host/open.ts', filter: /\/host\/open$/ },
  boardInPicture: { source: 'src/host/pictures.ts', filter: /\/host\/pictures$/ },
  startEditor: { source: 'src/editor/start-editor.ts', filter: /\/start-editor$/ },
  pack: { source: 'src/editor/model/pack.ts', filter: /^\.\/pack$/ },
  transform: { source: 'sucrase', filter: /^sucrase$/ },
  parse: { source: 'csv-parse/sync', filter: /^csv-parse\/sync$/ },
};

const loadLate = {
  name: 'load-late',
  setup(build) {
    for (const [name, { filter }] of Object.entries(LOADED_LATE)) {
      build.onResolve({ filter }, ({ kind }) =>
        kind === 'entry-point' ? undefined : { path: name, namespace: 'late' },
      );
    }
    build.onResolve({ filter: /./, namespace: 'late' }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter: /./, namespace: 'late' }, ({ path: name }) => ({
      contents: `let loaded; export const ${name} = (...args) => (loaded ??= require('./${name}.js')).${name}(...args);`,
    }));
  },
};

const NODE_BUNDLES = {
  entryPoints: {
    analysis: 'src/host/analysis/thread.ts',
    cli: 'src/cli/main.ts',
    extension: 'src/editor/extension.ts',
    judge: 'src/host/judge/process.ts',
    library: 'src/library/node.ts',
    solver: 'src/host/solver/process.ts',
    thread: 'src/host/solver/thread.ts',
    ...Object.fromEntries(Object.entries(LOADED_LATE).map(([name, { source }]) => [name, source])),
  },
  platform: 'node',
  target: 'node20',
  // Left to itself, esbuild makes a call of each pattern with `\p`, and then cannot leave out those that are not used.
  supported: { 'regexp-unicode-property-escapes': true },
  plugins: [vscodeOnce, loadLate],
};

/** A script for each language, which both `require` and a page can load. */
const CATALOGUES = {
  entryPoints: Object.fromEntries(
    fs
      .readdirSync(path.join(ROOT, 'src/words/catalogue'), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => [`words.${name}`, `src/words/catalogue/${name}.ts`]),
  ),
  target: 'es2022',
  charset: 'utf8',
  globalName: 'words',
  footer: { js: "if (typeof module === 'object') module.exports = words;" },
};

const WEB = {
  platform: 'browser',
  target: 'es2022',
  sourcemap: false,
  alias: { 'csv-parse/sync': 'csv-parse/browser/esm/sync' },
};

/** A browser's extension host loads one file, which therefore holds the worker's script, and that the kernels. */
const WEB_WORKER = { ...WEB, entryPoints: { worker: 'src/web/worker.ts' } };
const WEB_EXTENSION = { ...WEB, entryPoints: { 'extension-web': 'src/editor/extension.ts' }, format: 'cjs' };

const WEB_LIBRARY = {
  ...WEB,
  entryPoints: { library: 'src/library/browser.ts' },
  format: 'esm',
  outExtension: { '.js': '.browser.mjs' },
};

/** Gives `import … from 'embedded:NAME'` the contents of `files[NAME]`, as bytes for a kernel and otherwise as text. */
const embedding = (files) => ({
  name: 'embedding',
  setup(build) {
    build.onResolve({ filter: /^embedded:/ }, ({ path }) => ({ path: path.split(':')[1], namespace: 'embedded' }));
    build.onLoad({ filter: /./, namespace: 'embedded' }, ({ path: name }) => ({
      contents: files[name],
      loader: name.endsWith('.wasm') ? 'binary' : 'text',
    }));
  },
});

/** Each page's script, with the styles that it imports in a .css of its name, and their font beside them. */
const WEBVIEW_BUNDLE = {
  entryPoints: {
    picture: 'src/webview/picture/main.tsx',
    preview: 'src/webview/preview/main.tsx',
    results: 'src/webview/results/main.tsx',
  },
  platform: 'browser',
  target: 'es2022',
  loader: { '.ttf': 'file' },
  assetNames: '[name]',
};

/** @param {string} dist Another folder gets a build of its own, which later builds leave alone. */
export async function build(dist = DIST) {
  const kernels = await buildKernels();
  const kernelBytes = Object.fromEntries(kernels.map((file) => [path.basename(file), fs.readFileSync(file)]));
  const worker = await bundle({ ...WEB_WORKER, plugins: [embedding(kernelBytes)] }, dist);
  const withWorker = embedding({ 'worker.js': worker.outputFiles[0].contents });
  const all = [
    NODE_BUNDLES,
    WEBVIEW_BUNDLE,
    CATALOGUES,
    { ...WEB_EXTENSION, plugins: [vscodeOnce, withWorker] },
    { ...WEB_LIBRARY, plugins: [withWorker] },
  ];
  const builds = await Promise.all(all.map((options) => bundle(options, dist)));
  for (const { path: file, contents } of builds.flatMap(({ outputFiles }) => outputFiles)) replace(file, contents);
  const inputs = [worker, ...builds].flatMap(({ metafile }) => Object.keys(metafile.inputs));
  replace(path.join(dist, 'ThirdPartyNotices.txt'), noticesFor(inputs));
  replace(path.join(dist, 'library.d.ts'), fs.readFileSync(path.join(ROOT, 'src/library/floodthaw.d.ts')));
  fs.cpSync(path.join(ROOT, 'src/host/judge/runtime'), path.join(dist, 'runtime'), { recursive: true });
  if (dist !== DIST) for (const kernel of kernels) fs.copyFileSync(kernel, path.join(dist, path.basename(kernel)));
}

function bundle(options, outdir) {
  return esbuild.build({
    sourcemap: true,
    ...options,
    absWorkingDir: ROOT,
    outdir,
    bundle: true,
    minify: true, // a third less to load at each start
    metafile: true,
    write: false,
    logLevel: 'warning',
  });
}

/** Atomic, so that a solver that starts during a build never loads half a bundle. */
function replace(file, content) {
  const draft = `${file}.${process.pid}`;
  writeFile(draft, content);
  if (path.basename(file) === 'cli.js') fs.chmodSync(draft, 0o755);
  fs.renameSync(draft, file);
}

if (isMain(import.meta)) await runScript(() => build());
