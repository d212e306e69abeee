// From the files, folders and commands that a user chose to the programs in them. No author is left without a row.
import fs from 'node:fs/promises';
import path from 'node:path';
import { reasonFor } from '../../api/failures';
import { filesBelow, inNaturalOrder, isPassedOver, type Entry } from '../../api/folder-search';
import { isSourceName } from '../../api/judge/languages';
import { mainFilesAmong, programsAmong, type SourceFile } from '../../api/marking/main-file';
import { commonFolder, pathFrom } from '../../api/paths';
import { flatMapInTurn } from '../../api/scoring/lists';
import type { Kind } from '../../core/kind';
import { message } from '../../core/message';
import type { EnteredProgram } from '../judge/protocol';
import { settingsFor, settingsForCommand, sourceAt } from './settings';

export interface Roster {
  readonly entrants: readonly EnteredProgram[];
  /** The files and folders among the authors' that are taken for no one's program. */
  readonly skipped: readonly string[];
}

type Found = Omit<EnteredProgram, 'label'>;

/** What a teacher keeps beside the programs, and what compilers and systems leave there. */
const NO_PROGRAM =
  /\.(txt|[ct]sv|in|out|ans|md|pdf|json|log|xlsx?|html?|h|hpp|class|o|pyc|ini|db)$|^(makefile|licen[cs]e|readme)$/i;
const HEADER = /\.(h|hpp)$/i;
const BY_PRODUCT = /^(__MACOSX|__pycache__|venv)$/;
/** In an author's folder. They hold sources that she has not written. */
const BUILT = /^(target|CMakeFiles|cmake-build-.*)$/;

/**
 * `chosen` holds paths from the current folder, or commands. A single folder is always a class. `ours` holds the paths
 * of the cases and of what is saved. A folder that has one of those and no program is no author.
 */
export async function findRoster(
  chosen: readonly string[],
  kind?: Kind,
  ours: readonly string[] = [],
): Promise<Roster> {
  const skipped: string[] = [];
  const isOurs = ({ name, absence }: Found): boolean =>
    absence?.code === 'authorHasNoProgram' &&
    ours.some((each) => (path.resolve(each) + path.sep).startsWith(path.resolve(name) + path.sep));

  async function inClass(folder: string): Promise<Found[]> {
    const entries = await listed(folder).catch(() => undefined);
    if (!entries) return [await inFolder(folder, kind)];
    entries.sort((a, b) => inNaturalOrder(a.name, b.name));
    const sources = entries.filter(({ name, isFolder }) => !isFolder && isSourceName(name));
    const stems = new Set(sources.map(({ name }) => path.parse(name).name));
    const isCompiled = (name: string): boolean => stems.has(name.replace(/\.exe$/i, ''));
    const isAuthor = ({ name, isFolder }: Entry<string>): boolean =>
      isFolder || !(NO_PROGRAM.test(name) || isCompiled(name));
    const authors = entries.filter(isAuthor);
    const headers = entries.filter((each) => !each.isFolder && HEADER.test(each.name)).map(({ name }) => name);
    skipped.push(...entries.filter((each) => !isAuthor(each)).map(({ address }) => address));

    // An archive often adds one folder around them all.
    const isWrapped = authors.length === 1 && authors[0].isFolder && !(await isOneProgramInParts(authors[0].address));
    const wrapped = isWrapped ? await inClass(authors[0].address) : [];
    if (wrapped.length > 0) return wrapped;
    return flatMapInTurn(authors, async ({ address, isFolder }) => [
      isFolder ? await inFolder(address, kind) : await inFile(address, headers),
    ]);
  }

  const found = await flatMapInTurn([...new Set(chosen)], async (given): Promise<Found[]> => {
    const stats = await fs.stat(given).catch(() => undefined);
    if (!stats?.isDirectory()) return [{ name: given, ...(await settingsForCommand(given)) }];
    const isOneAuthor = chosen.length > 1 && programsAmong((await filesOf(given)).sources).length <= 1;
    return isOneAuthor ? [await inFolder(given, kind)] : inClass(given);
  });
  skipped.push(...found.filter(isOurs).map(({ name }) => name));
  return { entrants: await withLabels(found.filter((each) => !isOurs(each))), skipped };
}

async function isOneProgramInParts(folder: string): Promise<boolean> {
  const { sources } = await filesOf(folder);
  return sources.length > 1 && programsAmong(sources).length === 1;
}

async function inFile(file: string, headers: readonly string[]): Promise<Found> {
  const name = path.basename(file);
  if (!isSourceName(name)) return { name: file, absence: message('authorHasNoProgram', { files: [name] }) };
  const absence = await fs.access(file, fs.constants.R_OK).then(() => undefined, reasonFor);
  if (absence) return { name: file, absence };
  const folder = path.resolve(path.dirname(file));
  const main = await sourceAt(folder, name);
  return { name: file, ...settingsFor(main, [main], { folder, paths: [name, ...headers] }) };
}

async function inFolder(name: string, kind: Kind | undefined): Promise<Found> {
  const { paths, sources, error } = await filesOf(name);
  if (error) return { name, absence: reasonFor(error) };
  const mains = mainFilesAmong(sources, kind);
  if (mains.length === 0) return { name, absence: message('authorHasNoProgram', { files: paths }) };
  const files = mains.map((main) => main.path);
  if (mains.length > 1) return { name, absence: message('authorHasSeveralPrograms', { files }) };
  return { name, ...settingsFor(mains[0], sources, { folder: path.resolve(name), paths }) };
}

/** At any depth, by their paths from the folder. */
async function filesOf(folder: string): Promise<{ paths: string[]; sources: SourceFile[]; error?: unknown }> {
  const list = async (each: string): Promise<Entry<string>[]> =>
    (await listed(each, true)).filter(({ name, isFolder }) => !(isFolder && BUILT.test(name)));
  const found = await filesBelow(folder, { list });
  const paths = found.flatMap((each) => ('error' in each ? [] : withSlashes(path.relative(folder, each.address))));
  const sources = await flatMapInTurn(paths.filter(isSourceName), async (each) => [await sourceAt(folder, each)]);
  return { paths, sources, error: found.find((each) => 'error' in each)?.error };
}

/** A link to a folder may be an author. Further down it could loop. */
async function listed(folder: string, isInAuthors = false): Promise<Entry<string>[]> {
  const names = (await fs.readdir(folder)).filter((name) => !isPassedOver(name) && !BY_PRODUCT.test(name));
  return flatMapInTurn(names, async (name) => {
    const address = path.join(folder, name);
    const stats = await fs.stat(address).catch(() => undefined);
    const isLinkedFolder = stats?.isDirectory() && (await fs.lstat(address)).isSymbolicLink();
    const isLeftOut = isInAuthors && (isLinkedFolder || !(stats?.isFile() || stats?.isDirectory()));
    return isLeftOut ? [] : [{ name, address, isFolder: stats?.isDirectory() === true }];
  });
}

/** Paths lose the folder that they all share. Commands stay as they are. */
async function withLabels(found: readonly Found[]): Promise<EnteredProgram[]> {
  const stats = await Promise.allSettled(found.map(({ name }) => fs.lstat(name)));
  const fullPaths = found.map(({ name }, at) => stats[at].status === 'fulfilled' && withSlashes(path.resolve(name)));
  const paths = fullPaths.filter((each) => each !== false);
  const shared = paths.length > 0 ? commonFolder(paths) : '';
  return found.map((each, at) => ({ ...each, label: fullPaths[at] ? pathFrom(shared, fullPaths[at]) : each.name }));
}

function withSlashes(file: string): string {
  return file.replaceAll(path.sep, '/');
}
