// An ESLint rule: each folder of src/ imports only what this table gives it.
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { ROOT } from './project.mjs';

const EDITOR_MODEL = ['core', 'api', 'packages'];
const EDITOR_FEATURE = [...EDITOR_MODEL, 'words', 'editor/model', 'editor/workbench', '#platform', 'vscode'];
const NODE = ['host', 'node'];

/**
 * Folders or single modules of src/, and outside modules: `vscode`, `node` or one of its modules, and npm's `packages`.
 * A file goes by the first folder that holds it, and may also import from there. Any other folder of editor/ is a feature.
 */
const MAY_IMPORT = {
  'core/flood': ['core/random'],
  'core/lake': ['core/random'],
  'core/formats': ['core/flood', 'core/lake', 'core/kind', 'core/message', 'packages'],
  core: [],
  api: ['core', 'packages'],
  threads: ['core', 'api', 'packages'],
  host: ['core', 'api', 'threads', 'node', 'packages'],
  web: ['core', 'api', 'threads', 'packages'],
  words: ['core', 'api', 'packages'],
  cli: ['core', 'api', 'host', 'words', 'node', 'packages'],
  library: ['core', 'api', 'threads', 'host', 'web', 'words', 'node', 'packages'],
  webview: ['core', 'words', 'packages'],
  'editor/model': EDITOR_MODEL,
  'editor/platform': [...EDITOR_MODEL, ...NODE, 'threads', 'web', 'words', 'editor/model', 'vscode'],
  'editor/folders': [...EDITOR_FEATURE, 'webview/results/messages'],
  'editor/judging': [...EDITOR_FEATURE, ...NODE, 'webview/results/messages'],
  'editor/scoring': [...EDITOR_FEATURE, 'webview/results/messages'],
  'editor/workbench': [...EDITOR_FEATURE, 'editor/platform/platform', 'webview/results/messages'],
  'editor/pictures': [...EDITOR_FEATURE, 'webview/picture/messages'],
  'editor/previewing': [...EDITOR_FEATURE, 'webview/preview/messages'],
};

const placeOf = (file) => path.relative(path.join(ROOT, 'src'), file).replaceAll(path.sep, '/');
const isWithin = (place, allowed) => place === allowed || place.startsWith(`${allowed}/`);

/** The file's own folder comes first. */
function allowedIn(file) {
  const place = placeOf(file);
  const listed = Object.keys(MAY_IMPORT).find((folder) => isWithin(place, folder));
  if (listed) return [listed, ...MAY_IMPORT[listed]];
  const [top, feature] = path.posix.dirname(place).split('/');
  return top === 'editor' ? [feature ? `${top}/${feature}` : top, ...EDITOR_FEATURE] : [top];
}

function targetOf(specifier, importer) {
  if (specifier.endsWith('/package.json')) return 'packages'; // ours too, for its version
  if (/^[./]/.test(specifier)) return placeOf(path.resolve(path.dirname(importer), specifier));
  if (specifier === 'vscode' || specifier === '#platform') return specifier;
  if (specifier === '#judging') return 'editor/judging';
  return isBuiltin(specifier) ? `node/${specifier.replace(/^node:/, '')}` : 'packages';
}

/** Calls `check` with each module that a file names, for its types or its values. */
export function onImports(check) {
  const visit = ({ source }) => typeof source?.value === 'string' && check(source);
  return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType': visit };
}

export const importDirections = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const allowed = allowedIn(context.filename);
    return onImports((source) => {
      const target = targetOf(source.value, context.filename);
      if (allowed.some((each) => isWithin(target, each))) return;
      const message = `${allowed[0]}/ may not import '${source.value}'. It may import: ${allowed.join(', ')}.`;
      context.report({ node: source, message });
    });
  },
};
