import { looksLikePuzzle } from '../../api/folder-search';
import { isSolutionName } from '../../core/formats/file-names';
import type { Puzzles } from './puzzles';
import type { TrackedFile } from './tracked-files';
import { below, familyOf, folderOf, isSame, nameOf, type Uri } from './uris';
import type { Workspace } from './workspace';

interface Pair {
  readonly puzzle: TrackedFile;
  /** The user's choice outranks the files' names. */
  readonly isChosen: boolean;
}

/** Knows which puzzle a file is an answer to. A pair outlasts the renaming of either file. */
export class Pairs {
  private readonly known = new WeakMap<TrackedFile, Pair>();

  constructor(
    private readonly workspace: Workspace,
    private readonly puzzles: Puzzles,
  ) {}

  /** Whether it is worth asking for this file's puzzle. */
  mayHavePuzzle(uri: Uri): boolean {
    const file = this.workspace.files.find(uri);
    return isSolutionName(nameOf(uri)) || (file !== undefined && this.known.has(file));
  }

  async puzzleOf(answer: TrackedFile): Promise<TrackedFile | undefined> {
    const pair = this.known.get(answer);
    if (pair?.isChosen) return pair.puzzle;
    const namesakes = isSolutionName(answer.name) ? await this.filesBeside(answer.uri) : [];
    const named = namesakes.filter((uri) => isNamedAfter(answer.uri, uri));
    // The last one stands while its file is there, even if that is no puzzle for a moment.
    if (named.some((uri) => isSame(uri, pair?.puzzle.uri))) return pair?.puzzle;
    // The longer name first: grid.csv before grid.
    for (const uri of named.sort((a, b) => b.path.length - a.path.length)) {
      const { status, snapshot } = await this.puzzles.inspect({ uri });
      const isRead = (status.puzzle ?? status.part ?? status.readings) !== undefined;
      if (!isRead && !(snapshot && looksLikePuzzle(snapshot.content))) continue;
      const puzzle = this.workspace.files.get(uri);
      if (!this.known.get(answer)?.isChosen) this.known.set(answer, { puzzle, isChosen: false });
      return puzzle;
    }
    return pair && !isNamedAfter(answer.uri, pair.puzzle.uri) ? pair.puzzle : undefined;
  }

  choose(answer: TrackedFile, puzzle: TrackedFile): void {
    this.known.set(answer, { puzzle, isChosen: true });
  }

  forget(answer: TrackedFile): void {
    this.known.delete(answer);
  }

  /** The other files in a file's folder. */
  async filesBeside(uri: Uri): Promise<Uri[]> {
    const { fileSystem } = this.workspace;
    const folder = folderOf(uri);
    const names = fileSystem.hasFolder(uri) ? await fileSystem.list(folder) : [];
    return names.filter((name) => name !== nameOf(uri)).map((name) => below(folder, name));
  }
}

/** Whether `answer` is where the solution of `puzzle` belongs. */
export function isNamedAfter(answer: Uri, puzzle: Uri): boolean {
  return isSolutionName(nameOf(answer)) && !isSolutionName(nameOf(puzzle)) && familyOf(answer) === familyOf(puzzle);
}
