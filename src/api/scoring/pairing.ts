// Which files are scored against which puzzle, and which are left out.
import type { UnreadableFolder } from '../folder-search';
import { findAnswers, findPuzzles, puzzlesBeside, type Chosen, type Addresses } from './files';
import { distinct } from './lists';
import { SetMaker, type AnswerSet, type Group, type Unpaired } from './sets';

/** The first is of a file among the puzzles, and the rest are of files among the answers. */
export type WhyNotScored = 'noPuzzle' | 'isPuzzle' | 'noAnswer' | 'unmatched';

export interface Pairing<Address> {
  readonly puzzles: readonly Address[];
  readonly sets: readonly AnswerSet<Address>[];
  /** The answers that are in no set. */
  readonly unpaired: readonly Unpaired<Address>[];
  readonly skipped: readonly { readonly address: Address; readonly reason: WhyNotScored }[];
  readonly unreadable: readonly UnreadableFolder<Address>[];
}

/** To a puzzle's file, every file is an answer. To a folder of puzzles, answers are paired by name. */
export async function pairAnswers<Address>(
  root: Chosen<Address>,
  answers: readonly Chosen<Address>[],
  addresses: Addresses<Address>,
): Promise<Pairing<Address>> {
  const { pathOf, folderOf } = addresses;
  const found = await findPuzzles(root, answers, addresses);
  const puzzles = found.filter(({ is }) => is === 'puzzle').map(({ address }) => address);
  const unreadable = found.filter((each) => 'error' in each);
  const skipped: { address: Address; reason: WhyNotScored }[] = [];
  const skip = (address: Address, reason: WhyNotScored): void => void skipped.push({ address, reason });

  const scored = new Set(puzzles.map(pathOf));
  const groups: Group<Address>[] = [];
  for (const { address, isFolder } of distinct(answers, (each) => pathOf(each.address))) {
    if (isFolder) {
      const below = await findAnswers(address, addresses);
      groups.push({
        folder: address,
        files: below.answers.filter((file) => !scored.has(pathOf(file))),
        folders: below.folders,
      });
      for (const file of below.puzzles) skip(file, 'isPuzzle');
      for (const file of below.others) skip(file, 'noAnswer');
      unreadable.push(...below.unreadable);
    } else if (!scored.has(pathOf(address))) groups.push({ folder: folderOf(address), files: [address] });
  }

  const maker = root.isFolder
    ? new SetMaker(root.address, puzzles, addresses)
    : new SetMaker(folderOf(root.address), await withNeighbours(root.address, answers, addresses), addresses);
  const sets = await (root.isFolder ? maker.byName(groups) : maker.forFirstPuzzle(groups));
  for (const { files } of sets) for (const file of files.flat()) scored.add(pathOf(file));

  const unpaired = distinct(maker.unpaired, ({ file }) => pathOf(file)).filter(({ file }) => !scored.has(pathOf(file)));
  for (const { file } of unpaired) scored.add(pathOf(file));
  for (const file of maker.others) skip(file, 'unmatched');

  // Where puzzles and answers share a folder, each search has passed over the other's files.
  for (const { is, address } of found) if (is === 'skipped') skip(address, 'noPuzzle');
  const leftOut = skipped.filter(({ address }) => !scored.has(pathOf(address)));
  return { puzzles, sets, unpaired, skipped: distinct(leftOut, ({ address }) => pathOf(address)), unreadable };
}

/** A puzzle, and then those beside it, which a folder of answers may answer too. */
async function withNeighbours<Address>(
  puzzle: Address,
  answers: readonly Chosen<Address>[],
  addresses: Addresses<Address>,
): Promise<Address[]> {
  const beside = answers.some(({ isFolder }) => isFolder) ? await puzzlesBeside(puzzle, addresses) : [];
  return distinct([puzzle, ...beside], addresses.pathOf);
}

/** Each set's files for the puzzle at an index. */
export function answersTo<Address>({ sets }: Pairing<Address>, puzzle: number): (readonly Address[])[] {
  return sets.map(({ files }) => files[puzzle]);
}

export function hasAnswers({ sets }: Pairing<unknown>): boolean {
  return sets.some(({ files }) => files.some((each) => each.length > 0));
}
