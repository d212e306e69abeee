// An ESLint rule: each folder of src/ imports only what this table gives it.
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { ROOT } from './project.mjs';

const CORE = ['flood', 'lake', 'formats', 'puzzles'];

/** Folders or single modules of src/, and three kinds of outside module: `node`, `vscode`, and any other of npm's `packages`. */
const MAY_IMPORT = {
  flood: [],
  lake: [],
  formats: ['flood', 'lake', 'node', 'packages'],
  puzzles: ['flood', 'lake', 'formats', 'node', 'packages'],
  solver: [...CORE, 'node', 'packages'],
  analysis: [...CORE, 'node', 'packages'],
  batch: CORE,
  cli: [...CORE, 'batch', 'solver', 'node', 'packages'],
  editor: [
    ...CORE,
    'batch',
    'solver',
    'analysis',
    'preview/messages',
    'results/messages',
    'node',
    'packages',
    'vscode',
  ],
  preview: [...CORE, 'packages'],
  results: ['batch/table', 'preview/dom', 'packages'],
};

const placeOf = (file) => path.relative(path.join(ROOT, 'src'), file).replaceAll(path.sep, '/');
const isWithin = (place, allowed) => place === allowed || place.startsWith(`${allowed}/`);

function targetOf(specifier, importer) {
  if (specifier.endsWith('/package.json')) return 'packages'; // ours too, for its version
  if (/^[./]/.test(specifier)) return placeOf(path.resolve(path.dirname(importer), specifier));
  if (specifier === 'vscode') return 'vscode';
  return isBuiltin(specifier) ? 'node' : 'packages';
}

export const importDirections = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const [folder] = placeOf(context.filename).split('/');
    const allowed = [folder, ...(MAY_IMPORT[folder] ?? [])];
    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      const target = targetOf(source.value, context.filename);
      if (allowed.some((each) => isWithin(target, each))) return;
      context.report({
        node: source,
        message: `${folder}/ may not import '${source.value}'. It may import: ${allowed.join(', ')}.`,
      });
    };
    return { 'ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType': check };
  },
};
