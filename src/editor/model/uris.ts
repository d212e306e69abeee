import { Utils, type URI as Uri } from 'vscode-uri';
import { caseless, IGNORES_CASE } from '../../api/paths';
import { namesakeOf } from '../../api/save';
import { solutionName } from '../../core/formats/file-names';

export type { Uri };

/** A file or a folder was renamed, or an untitled text was saved. */
export interface Move {
  readonly from: Uri;
  readonly to: Uri;
}

export function nameOf(uri: Uri): string {
  return Utils.basename(uri);
}

/** The name without a puzzle's extension, for naming what is made from it. */
export function stemOf(uri: Uri): string {
  return nameOf(uri).replace(/\.(csv|txt)$/i, '');
}

export function folderOf(uri: Uri): Uri {
  return Utils.dirname(uri);
}

export function below(folder: Uri, path: string): Uri {
  return Utils.joinPath(folder, path);
}

/** Whether they are one file to VS Code, which on Windows and macOS ignores case. */
export function isSame(a: Uri | undefined, b: Uri | undefined): boolean {
  return a !== undefined && b !== undefined && keyOf(a) === keyOf(b);
}

/** The other puzzle whose solution would have the same name, as with `a` and `a.csv`. */
export function namesakeUriOf(puzzle: Uri): Uri | undefined {
  const path = namesakeOf(puzzle.path);
  return path === undefined ? undefined : puzzle.with({ path });
}

/** The same for any two URIs that may be one file, as on a disk that ignores case. */
export function caselessKeyOf(uri: Uri | undefined): string {
  return String(uri?.with({ path: caseless(uri.path) }));
}

function keyOf(uri: Uri): string {
  return IGNORES_CASE && uri.scheme === 'file' ? caseless(`file://${uri.authority}${uri.path}`) : uri.toString();
}

/** On the desktop, an extension's storage has a scheme of its own, under which `fsPath` drops a network share's host. */
export function asLocalFile(storage: Uri): Uri {
  return storage.with({ scheme: 'file' });
}

/** Where a puzzle's solution belongs. */
export function solutionUriOf(puzzle: Uri): Uri {
  return puzzle.with({ path: solutionName(puzzle.path) });
}

/** The same for `a`, `a.csv` and `a.solution.csv`, each of which matters to the others. */
export function familyOf(uri: Uri): string {
  return keyOf(uri.with({ path: uri.path.replace(/(\.solution)?\.csv$/i, '') }));
}

/** Whether a URI, as text, is `root` or lies below it. */
export function isWithin(uri: string, root: string): boolean {
  return uri.startsWith(root) && (uri.length === root.length || uri[root.length] === '/');
}

/** Where a file is after a move. Nothing if the move does not concern it. */
export function afterMove(uri: Uri, { from, to }: Move): Uri | undefined {
  return isWithin(uri.toString(), from.toString())
    ? to.with({ path: to.path + uri.path.slice(from.path.length) })
    : undefined;
}
