// From the files and folders that a user chose to those that hold puzzles, and those that may hold answers.
import pLimit from 'p-limit';
import { NOT_DATA } from '../../core/formats/file-names';
import { HEAD_LENGTH } from '../../core/formats/likeness';
import { readsAsSolution } from '../../core/formats/solution-file';
import { isOneLineOfNumbers } from '../../core/puzzles/resemblance';
import { decode } from '../decode';
import { filesBelow, looksLikePuzzle, searchFolder } from '../folder-search';
import type { Discovery, Entry, Folders, UnreadableFolder } from '../folder-search';
import { isBelowAny } from '../paths';
import { CSV_COLUMNS } from './csv-columns';
import { isAnswerName } from './names';

export interface Addresses<Address> extends Folders<Address> {
  /** Absolute, with slashes. Two addresses are one if their paths are. */
  pathOf(address: Address): string;
  folderOf(address: Address): Address;
  /** `path` has slashes, and need not exist. */
  below(folder: Address, path: string): Address;
  /** Is awaited now and then among many files, to let the thread do other work. */
  pause?(): Promise<void>;
}

export type Chosen<Address> = Pick<Entry<Address>, 'address' | 'isFolder'>;

/** What programs leave beside their answers. */
const LOG = /\.(log|err|stderr|time|bak|tmp|exe|o|class|pyc)$|~$|^~\$|^(readme|makefile|thumbs\.db|desktop\.ini)\b/i;

const inTurn = pLimit(16);

/** A file that was chosen itself is always taken. Answers that lie among the puzzles are not, however they look. */
export async function findPuzzles<Address>(
  { address, isFolder }: Chosen<Address>,
  answers: readonly Chosen<Address>[],
  addresses: Addresses<Address>,
): Promise<Discovery<Address>[]> {
  if (!isFolder) return [{ is: 'puzzle', address }];
  const root = addresses.pathOf(address);
  const chosenPaths = answers.map((each) => addresses.pathOf(each.address));
  const answerPaths = new Set(chosenPaths.filter((path) => path.startsWith(`${root}/`)));
  const isAnswer = (entry: Entry<Address>): boolean =>
    (!entry.isFolder && isAnswerName(entry.name)) || isBelowAny(addresses.pathOf(entry.address), answerPaths);
  const list: Folders<Address>['list'] = async (folder) =>
    (await addresses.list(folder)).filter((each) => !isAnswer(each));
  // Among answers, one long line is a list of moves and not a grid of one row.
  const isShared = isBelowAny(root, new Set(chosenPaths));
  const verdictOn: Folders<Address>['verdictOn'] = async (file) =>
    (await addresses.verdictOn?.(file)) ??
    (isShared && isOneLineOfNumbers(await headOf(file, addresses)) ? 'unlikely' : undefined);
  return searchFolder(address, { ...addresses, list, verdictOn });
}

/** The puzzles in a puzzle's own folder, without those further down. */
export async function puzzlesBeside<Address>(puzzle: Address, addresses: Addresses<Address>): Promise<Address[]> {
  const entries = await addresses.list(addresses.folderOf(puzzle)).catch(() => []);
  return puzzlesAmong(
    entries.filter(({ isFolder }) => !isFolder),
    addresses,
  );
}

/** Only those that are surely puzzles, so that a folder of answers does not pass for one of puzzles. */
export async function puzzlesIn<Address>(
  chosen: Chosen<Address>,
  addresses: Addresses<Address>,
  stop: AbortSignal,
): Promise<Address[]> {
  const name = addresses.pathOf(chosen.address).replace(/.*\//s, '');
  const found = chosen.isFolder ? await filesBelow(chosen.address, addresses, stop) : [{ ...chosen, name }];
  return puzzlesAmong(
    found.filter((each) => 'name' in each),
    addresses,
  );
}

async function puzzlesAmong<Address>(
  files: readonly Entry<Address>[],
  addresses: Addresses<Address>,
): Promise<Address[]> {
  const contents = await Promise.all(files.map((file) => contentOf(file, addresses)));
  return files.filter((_, at) => contents[at] === 'puzzle').map(({ address }) => address);
}

export interface FolderFiles<Address> {
  /** A broken or empty one is among them, so that its row says what is wrong. */
  readonly answers: readonly Address[];
  readonly puzzles: readonly Address[];
  /** Source code, documents and logs. */
  readonly others: readonly Address[];
  /** Those that were read, at any depth and in no order. */
  readonly folders: readonly Address[];
  readonly unreadable: readonly UnreadableFolder<Address>[];
}

/** Scores that were saved here are passed over in silence. */
export async function findAnswers<Address>(
  folder: Address,
  addresses: Addresses<Address>,
): Promise<FolderFiles<Address>> {
  const folders: Address[] = [];
  const list: Folders<Address>['list'] = async (each) => {
    const entries = await addresses.list(each);
    folders.push(each);
    return entries;
  };
  const found = await filesBelow(folder, { list });
  const files = found.flatMap((each) => ('error' in each ? [] : [each]));
  const contents = await Promise.all(files.map((file) => contentOf(file, addresses)));
  const holding = (content: FileContent): Address[] =>
    files.filter((_, at) => contents[at] === content).map(({ address }) => address);
  return {
    answers: holding('answer'),
    puzzles: holding('puzzle'),
    others: holding('other'),
    folders,
    unreadable: found.filter((each) => 'error' in each),
  };
}

/** Whether a file that is named after no puzzle is an answer all the same, by its name or by its look. */
export async function readsAsAnswer<Address>(file: Address, addresses: Addresses<Address>): Promise<boolean> {
  if (isAnswerName(addresses.pathOf(file).replace(/.*\//s, ''))) return true;
  const head = await headOf(file, addresses);
  return head.trim() !== '' && (readsAsSolution(head) || isOneLineOfNumbers(head));
}

type FileContent = 'answer' | 'puzzle' | 'scores' | 'other';

async function contentOf<Address>(
  { name, address }: Entry<Address>,
  addresses: Addresses<Address>,
): Promise<FileContent> {
  if (NOT_DATA.test(name) || LOG.test(name)) return 'other';
  if (isAnswerName(name)) return 'answer';
  const head = await headOf(address, addresses);
  if (head.startsWith(String(CSV_COLUMNS))) return 'scores';
  // One long line of moves, or the rows that answer a collection, can pass for a grid.
  return !isOneLineOfNumbers(head) && !readsAsSolution(head) && looksLikePuzzle(head) ? 'puzzle' : 'answer';
}

/** Empty if it cannot be read. */
async function headOf<Address>(file: Address, addresses: Addresses<Address>): Promise<string> {
  const loaded = await inTurn(() => addresses.head(file));
  return 'content' in loaded ? decode(loaded.content.slice(0, HEAD_LENGTH)) : '';
}
