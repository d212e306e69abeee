// From the files and folders that a user chose to the puzzles in them.
import pLimit from 'p-limit';
import { HEAD_LENGTH, isPlainlyPuzzle, resemblesPuzzle } from '../core/formats/likeness';
import { isSolutionName, NOT_DATA } from '../core/formats/file-names';
import { decode, type Content } from './decode';
import type { Loaded } from './loaded';
import { isSetAside } from './save';

/** How to get about. An `Address` is a path for the command, and a URI for the editor. */
export interface Folders<Address> {
  /** The files and folders in one. Links to folders could loop, so they are left out. */
  list(folder: Address): Promise<Entry<Address>[]>;
  /** At least the first `HEAD_LENGTH` bytes or characters of a file. */
  head(file: Address): Promise<Loaded>;
  /** What the user has said of a file, which outranks its look. */
  verdictOn?(file: Address): Promise<'puzzle' | SkipReason | undefined>;
}

export interface Entry<Address> {
  readonly name: string;
  readonly address: Address;
  readonly isFolder: boolean;
}

export type SkipReason = 'notData' | 'excluded' | 'notAPuzzle' | 'unlikely';

export interface UnreadableFolder<Address> {
  readonly is: 'unreadableFolder';
  readonly address: Address;
  readonly error: unknown;
}

export type Discovery<Address> =
  | { readonly is: 'puzzle'; readonly address: Address }
  | { readonly is: 'skipped'; readonly address: Address; readonly reason: SkipReason }
  | UnreadableFolder<Address>;

const inTurn = pLimit(16);

/** It is slow to make, and most runs search no folder. */
let collator: Intl.Collator | undefined;

/** `g2` comes before `g10`. */
export function inNaturalOrder(a: string, b: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);
}

/** Hidden files, packages and the files that a run has set aside are never searched. */
export function isPassedOver(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules' || isSetAside(name);
}

/** Every file below a folder in natural order, without hidden files and packages. A folder that cannot be read stands for its files. */
export async function filesBelow<Address>(
  folder: Address,
  folders: Pick<Folders<Address>, 'list'>,
  stop?: AbortSignal,
): Promise<(Entry<Address> | UnreadableFolder<Address>)[]> {
  let entries: Entry<Address>[];
  try {
    entries = stop?.aborted ? [] : await inTurn(() => folders.list(folder));
  } catch (error) {
    return [{ is: 'unreadableFolder', address: folder, error }];
  }
  const wanted = entries.filter(({ name }) => !isPassedOver(name)).sort((a, b) => inNaturalOrder(a.name, b.name));
  const open = async (entry: Entry<Address>): ReturnType<typeof filesBelow<Address>> =>
    entry.isFolder ? filesBelow(entry.address, folders, stop) : [entry];
  return (await Promise.all(wanted.map(open))).flat();
}

/** Those files but solutions, each as a puzzle or with the reason why it is none. */
export async function searchFolder<Address>(
  folder: Address,
  folders: Folders<Address>,
  stop?: AbortSignal,
): Promise<Discovery<Address>[]> {
  const look = async (entry: Entry<Address> | UnreadableFolder<Address>): Promise<Discovery<Address>[]> => {
    if ('error' in entry) return [entry];
    if (isSolutionName(entry.name)) return [];
    const { address } = entry;
    const verdict = await inTurn(() => (stop?.aborted ? undefined : verdictOn(entry, folders)));
    return verdict
      ? [verdict === 'puzzle' ? { is: verdict, address } : { is: 'skipped', reason: verdict, address }]
      : [];
  };
  return (await Promise.all((await filesBelow(folder, folders, stop)).map(look))).flat();
}

async function verdictOn<Address>(
  { name, address }: Entry<Address>,
  folders: Folders<Address>,
): Promise<'puzzle' | SkipReason> {
  const verdict = (await folders.verdictOn?.(address)) ?? (NOT_DATA.test(name) ? 'notData' : undefined);
  if (verdict) return verdict;
  const head = await folders.head(address);
  // One that cannot be read is taken, so that its row says why.
  return 'problem' in head || mayBePuzzle(head.content) ? 'puzzle' : 'unlikely';
}

/** By the first `HEAD_LENGTH` bytes or characters alone. It is lenient, so that a puzzle with a typo is still one. */
export function mayBePuzzle(content: Content): boolean {
  return resemblesPuzzle(decode(content.slice(0, HEAD_LENGTH)));
}

/** By the first `HEAD_LENGTH` bytes or characters alone, so it may well have errors. */
export function looksLikePuzzle(content: Content): boolean {
  return isPlainlyPuzzle(decode(content.slice(0, HEAD_LENGTH)));
}
