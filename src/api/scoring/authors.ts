// Whose each answer is, where one folder holds a whole class's. Each path leads from that folder, with slashes.
import { inNaturalOrder } from '../folder-search';
import { caseless, commonFolder } from '../paths';
import { groupsOf } from './lists';
import type { Match } from './names';

export interface NamedPath extends Match {
  readonly path: string;
}

export interface Author<Answer> {
  /** A subfolder, or a pattern such as `ann*`. */
  readonly path: string;
  readonly answers: readonly Answer[];
}

export interface Layout {
  /** At any depth, empty ones too. */
  readonly folders: readonly string[];
  /** The caseless names of the puzzles' own folders, such as `easy`, which are no authors. */
  readonly mirrored: ReadonlySet<string>;
}

/** What archivers and Python leave behind. */
const BY_PRODUCT = /^__(MACOSX|pycache__)$/;

/** An author for each subfolder, if two of them answer the same puzzle. Answers in none have an author together. */
export function authorsByFolder<Answer extends NamedPath>(
  answers: readonly Answer[],
  layout: Layout,
): Author<Answer>[] | undefined {
  const { loose, authors } = subfoldersOf(answers, layout);
  const answered = authors.flatMap((author) => [...puzzlesOf(author.answers)]);
  if (new Set(answered).size === answered.length) return undefined;
  return loose.answers.length > 0 ? [loose, ...authors] : authors;
}

/** The subfolders without an answer to the one puzzle, if most answers lie in subfolders of their own. */
export function absentAuthors(answers: readonly NamedPath[], layout: Layout): string[] {
  const { loose, authors } = subfoldersOf(answers, layout);
  const absent = authors.filter((author) => author.answers.length === 0).map(({ path }) => path);
  return authors.length - absent.length > loose.answers.length ? absent : [];
}

/**
 * Tells apart `ann_1.out` and `bob_1.out` by the rest of their names. Nothing if the authors would miss half of the
 * answers, since the names then say something else, such as a date.
 */
export function authorsByName<Answer extends NamedPath>(answers: readonly Answer[]): Author<Answer>[] | undefined {
  const authors = splitByWord(answers, 0).sort((a, b) => inNaturalOrder(a.path, b.path));
  const answered = authors.reduce((count, author) => count + puzzlesOf(author.answers).size, 0);
  return authors.length > 1 && 2 * answered > authors.length * puzzlesOf(answers).size ? authors : undefined;
}

/** For each puzzle that has any, the answers whose names fit it best. */
export function closestOf<Answer extends NamedPath>(answers: readonly Answer[]): Answer[][] {
  return groupsOf(answers, ({ puzzles }) => String(puzzles)).map((rivals) => {
    const least = rivals.reduce((shortest, { distance }) => Math.min(shortest, distance), Infinity);
    return rivals.filter(({ distance }) => distance === least);
  });
}

/** Of the innermost folder that holds all the answers, since an archive often adds one around them. */
function subfoldersOf<Answer extends NamedPath>(
  answers: readonly Answer[],
  { folders, mirrored }: Layout,
): { loose: Author<Answer>; authors: Author<Answer>[] } {
  const top = answers.length > 0 ? commonFolder(answers.map(({ path }) => `/${path}`)).slice(1) : '';
  const prefix = top && `${top}/`;
  const ownerOf = (path: string): string => {
    const name = path.startsWith(prefix)
      ? path.slice(prefix.length, Math.max(0, path.indexOf('/', prefix.length)))
      : '';
    return name === '' || mirrored.has(caseless(name)) || BY_PRODUCT.test(name) ? top : prefix + name;
  };
  const owned = new Map(groupsOf(answers, ({ path }) => ownerOf(path)).map((own) => [ownerOf(own[0].path), own]));
  const authorAt = (path: string): Author<Answer> => ({ path, answers: owned.get(path) ?? [] });
  const owners = new Set([...owned.keys(), ...folders.map((folder) => ownerOf(`${folder}/`))]);
  owners.delete(top);
  return { loose: authorAt(top), authors: [...owners].sort(inNaturalOrder).map(authorAt) };
}

/** The answers share their first `depth` words. It takes no more than it must, since a portal numbers each upload. */
function splitByWord<Answer extends NamedPath>(answers: readonly Answer[], depth: number): Author<Answer>[] {
  const wordOf = ({ before, after }: NamedPath): string => [...before, ...after].at(depth) ?? '';
  const isAmbiguous = closestOf(answers).some((rivals) => new Set(rivals.map(patternOf)).size > 1);
  if (isAmbiguous && answers.some(wordOf))
    return groupsOf(answers, wordOf).flatMap((own) => splitByWord(own, depth + 1));
  const { before = [], after = [] } = answers.at(0) ?? {};
  const shared = { before: before.slice(0, depth), after: after.slice(0, Math.max(0, depth - before.length)) };
  return [{ path: patternOf(shared), answers }];
}

function patternOf({ before, after }: Pick<Match, 'before' | 'after'>): string {
  return `${before.join('*')}*${after.join('*')}`;
}

function puzzlesOf(answers: readonly NamedPath[]): Set<number> {
  return new Set(answers.map(({ puzzles }) => puzzles[0]));
}
