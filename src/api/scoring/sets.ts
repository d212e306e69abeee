// From the files that may be answers to the sets that each get a total.
import { inNaturalOrder } from '../folder-search';
import { caseless, isBelowAny, pathFrom } from '../paths';
import { authorsByFolder, authorsByName, hasRivals, type NamedPath } from './authors';
import { readsAsAnswer, type Addresses } from './files';
import { distinct, flatMapInTurn, groupsOf } from './lists';
import { PuzzleNames } from './names';

/** The answers that have one total: a folder's, an author's in it, or a single file. */
export interface AnswerSet<Address> {
  readonly address: Address;
  /** For each puzzle, the files that are named after it: none if it is missing, several if it is ambiguous. */
  readonly files: readonly (readonly Address[])[];
}

/** Files that were found in a folder, or one that was chosen from it. */
export interface Group<Address> {
  readonly folder: Address;
  readonly files: readonly Address[];
  /** Those that were searched for them, if any were. */
  readonly folders?: readonly Address[];
}

interface Answer<Address> extends NamedPath {
  readonly file: Address;
}

/** A file that goes with none of the puzzles. It is `ofAnother` if it is named after one that is not scored. */
export interface Unpaired<Address> {
  readonly file: Address;
  /** The folder of its author. */
  readonly set: Address;
  readonly reason: 'unmatched' | 'fitsSeveral' | 'ofAnother';
}

/** The files of one author's folder, or those that lie loose in a folder that was chosen. */
interface Share<Address> {
  readonly folder: Address;
  readonly answers: readonly Answer<Address>[];
  readonly isOfOneAuthor: boolean;
}

const MATCHES_PER_PAUSE = 500;

/** Knows the names of some puzzles, which lie below `root`. Each file ends in a set, or in one of two lists. */
export class SetMaker<Address> {
  readonly unpaired: Unpaired<Address>[] = [];
  /** They have neither the name nor the look of an answer. */
  readonly others: Address[] = [];
  private readonly names: PuzzleNames;
  /** The caseless names of the folders between `root` and the puzzles, which a folder of answers may mirror. */
  private readonly puzzleFolders: ReadonlySet<string>;
  private matchCount = 0;

  constructor(
    private readonly root: Address,
    private readonly puzzles: readonly Address[],
    private readonly addresses: Addresses<Address>,
  ) {
    const paths = puzzles.map((puzzle) => this.pathFrom(root, puzzle));
    this.names = new PuzzleNames(paths);
    this.puzzleFolders = new Set(paths.flatMap((path) => caseless(path).split('/').slice(0, -1)));
  }

  /** A set for each file, as an answer to the first puzzle. A folder without one gets a set that says so. */
  async forFirstPuzzle(groups: readonly Group<Address>[]): Promise<AnswerSet<Address>[]> {
    const { pathOf } = this.addresses;
    const sets = await flatMapInTurn(groups, async (group): Promise<AnswerSet<Address>[]> => {
      if (!group.folders) return group.files.map((file) => ({ address: file, files: [[file]] }));
      const others = answersToOthers(await this.answersIn(group));
      const own = (await this.sharesIn(group)).flatMap(({ folder, answers }) => {
        const files = answers.map(({ file }) => file);
        for (const file of files) if (others.has(file)) this.unpaired.push({ file, set: folder, reason: 'ofAnother' });
        const present = files.filter((file) => !others.has(file)).map((file) => ({ address: file, files: [[file]] }));
        return present.length > 0 ? present : [{ address: folder, files: [[]] }];
      });
      return own.sort((a, b) => inNaturalOrder(pathOf(a.address), pathOf(b.address)));
    });
    return distinct(sets, ({ address }) => pathOf(address));
  }

  /** A set for each folder, or for each author in it. Files that were chosen one by one go with the others of their folder. */
  byName(groups: readonly Group<Address>[]): Promise<AnswerSet<Address>[]> {
    const { pathOf } = this.addresses;
    const lifted = groups.map((group) => (group.folders ? group : { ...group, folder: this.above(group.folder) }));
    const joined = groupsOf(lifted, ({ folder }) => pathOf(folder)).map((same) => ({
      folder: same[0].folder,
      files: distinct(
        same.flatMap(({ files }) => files),
        pathOf,
      ),
      folders: same.flatMap(({ folders = [] }) => folders),
    }));
    return flatMapInTurn(joined, async (group) => {
      const shares = await this.sharesIn({ ...group, files: await this.withoutOthers(group) });
      return shares.flatMap((share) => this.setsIn(share));
    });
  }

  private async withoutOthers(group: Group<Address>): Promise<Address[]> {
    const answers = await this.answersIn(group);
    const areAnswers = await Promise.all(
      answers.map(async ({ file, puzzles }) => puzzles.length > 0 || readsAsAnswer(file, this.addresses)),
    );
    for (const [at, file] of group.files.entries()) if (!areAnswers[at]) this.others.push(file);
    return group.files.filter((_, at) => areAnswers[at]);
  }

  /**
   * Each subfolder is an author's. Further down, where a student may keep her code in one folder and her answers in
   * another, it takes two with answers. An archive often adds one folder around them all.
   */
  private async sharesIn(group: Group<Address>, isOfOneAuthor = false): Promise<Share<Address>[]> {
    const { folder } = group;
    const answers = await this.answersIn(group);
    const below = this.foldersBelow(group);
    const authors = authorsByFolder(answers, [...below.keys()], (name) => this.names.match(name).puzzles.length > 0);
    const answered = authors.filter((author) => author.path !== '' && author.answers.length > 0);
    const isWrapper = authors.length === 1 && authors[0].path !== '';
    if (authors.length === 0 || (isOfOneAuthor && !isWrapper && answered.length < 2))
      return [{ folder, answers, isOfOneAuthor }];
    const shares = await flatMapInTurn(authors, async ({ path, answers }) => {
      if (path === '') return [{ folder, answers, isOfOneAuthor }];
      const files = answers.map(({ file }) => file);
      const own = { folder: this.addresses.below(folder, path), files, folders: below.get(path) };
      return this.sharesIn(own, isOfOneAuthor || !isWrapper);
    });
    return shares.length === 1 ? [{ ...shares[0], folder }] : shares;
  }

  /** In one author's folder, `2_final.out` is hers too, unless she has another answer to that puzzle. */
  private setsIn({ folder, answers, isOfOneAuthor }: Share<Address>): AnswerSet<Address>[] {
    for (const { file, puzzles } of answers.filter(({ puzzles }) => puzzles.length !== 1))
      this.unpaired.push({ file, set: folder, reason: puzzles.length === 0 ? 'unmatched' : 'fitsSeveral' });
    const paired = answers.filter(({ puzzles }) => puzzles.length === 1);
    const authors = isOfOneAuthor && !hasRivals(paired) ? [] : authorsByName(paired);
    if (authors.length < 2) return [this.setOf(folder, paired)];
    return authors.map(({ path, answers }) => this.setOf(path ? this.addresses.below(folder, path) : folder, answers));
  }

  private setOf(address: Address, answers: readonly Answer<Address>[]): AnswerSet<Address> {
    const files = this.puzzles.map((): Address[] => []);
    for (const { file, puzzles } of answers) files[puzzles[0]].push(file);
    return { address, files };
  }

  private answersIn({ folder, files }: Group<Address>): Promise<Answer<Address>[]> {
    return flatMapInTurn(files, async (file) => {
      if (++this.matchCount % MATCHES_PER_PAUSE === 0) await this.addresses.pause?.();
      const path = this.pathFrom(folder, file);
      return [{ file, path, ...this.names.match(path) }];
    });
  }

  /** For the name of each subfolder, the folders in it. Those that hold or mirror the puzzles are left out. */
  private foldersBelow({ folder, folders = [] }: Group<Address>): Map<string, Address[]> {
    const { pathOf } = this.addresses;
    const nameOf = (each: Address): string => this.pathFrom(folder, each).split('/')[0];
    const isOfPuzzles = (name: string): boolean =>
      this.puzzleFolders.has(caseless(name)) ||
      isBelowAny(pathOf(this.root), new Set([pathOf(this.addresses.below(folder, name))]));
    const inner = folders.filter((each) => pathOf(each) !== pathOf(folder));
    const named = groupsOf(inner, nameOf).map((own) => [nameOf(own[0]), own] as const);
    return new Map(named.filter(([name]) => !isOfPuzzles(name)));
  }

  /** `v1` for `v1/easy`, if the puzzles have a folder `easy` too. */
  private above(folder: Address): Address {
    const parent = this.addresses.folderOf(folder);
    const isMirrored = parent !== folder && this.puzzleFolders.has(caseless(this.pathFrom(parent, folder)));
    return isMirrored ? this.above(parent) : folder;
  }

  private pathFrom(folder: Address, file: Address): string {
    return pathFrom(this.addresses.pathOf(folder), this.addresses.pathOf(file));
  }
}

/**
 * A folder may answer a whole contest, of which only the first puzzle is scored. But `student2.txt` is no answer to
 * `2.csv` unless every name there has a puzzle's in it.
 */
function answersToOthers<Address>(answers: readonly Answer<Address>[]): Set<Address> {
  const areAllNamed = answers.every(({ puzzles }) => puzzles.length > 0);
  const named = answers.filter(({ puzzles, isPartOfName }) => puzzles.length > 0 && (areAllNamed || !isPartOfName));
  return new Set(named.filter(({ puzzles }) => !puzzles.includes(0)).map(({ file }) => file));
}
