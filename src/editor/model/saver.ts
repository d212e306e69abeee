import type { Ports } from '../../api/engine/ports';
import { draftOf, save, saveAs, type Found as FoundIn } from '../../api/engine/save';
import { afterTurns, inTurn, type Saving as SavingTo } from '../../api/engine/write';
import { mayBePuzzle } from '../../api/folder-search';
import type { PuzzleSummary } from '../../api/parts';
import { planSave, type ExistingFile } from '../../api/save';
import { isSolutionName } from '../../core/formats/file-names';
import type { Message } from '../../core/message';
import type { Puzzles } from './puzzles';
import { Signal } from './signal';
import type { PuzzleStatus } from './status';
import type { TrackedFile } from './tracked-files';
import { caselessKeyOf, isSame, nameOf, namesakeUriOf, solutionUriOf, type Move, type Uri } from './uris';
import type { FileLike, Workspace } from './workspace';

export type Found = FoundIn<TrackedFile> & { readonly puzzle: PuzzleSummary };
export type Saving = SavingTo<Uri>;

/** A solution file that stayed behind when its puzzle moved. Without a `reason`, its new place was taken. */
export interface LeftBehind extends Move {
  readonly reason?: Message;
}

/** Saves what a user chooses to, and moves solution files after their puzzles. It asks nothing and shows nothing. */
export class SolutionSaver {
  private readonly savedAs = new Signal<Found>();
  /** Something was written to a place that the user chose. */
  readonly onDidSaveAs = this.savedAs.on;

  constructor(
    private readonly ports: Ports<FileLike, Uri>,
    private readonly workspace: Workspace,
    private readonly puzzles: Puzzles,
  ) {}

  /** `agreed` is the file as it was when the user agreed to replace it. If it has changed since, they are asked again. */
  save(found: Found, agreed?: ExistingFile): Promise<Saving> {
    return save(this.ports, found, agreed ? { agreed } : 'editor');
  }

  /** What its solution file would hold. */
  textOf(found: Found): Promise<string> {
    return draftOf(this.ports, found);
  }

  async saveAs(found: Found, uri: Uri): Promise<Saving> {
    const saving = await saveAs(this.ports, found, uri);
    if (saving.is === 'written') this.savedAs.fire(found);
    // A place chosen for a played game is for that game alone.
    if (saving.is === 'written' && found.author === 'solver') {
      const isBeside = isSame(uri, solutionUriOf(found.file.uri));
      this.workspace.chooseSolution(found.file, isBeside ? undefined : uri);
    }
    return saving;
  }

  /** Moves each puzzle's solution file after it, and returns those that had to stay. */
  async followMoves(moves: readonly Move[]): Promise<LeftBehind[]> {
    const { writtenFiles } = this.ports.store;
    const noted = moves.map(({ from, to }) => writtenFiles.move(String(from), String(to)));
    const left = await Promise.all(
      moves.map((move) => {
        // A solution that is being written to the old place has to arrive before it can go along.
        const writing = afterTurns(solutionUriOf(move.from));
        return inTurn(solutionUriOf(move.to), () => writing.then(() => this.moveAlong(move)));
      }),
    );
    await Promise.all(noted);
    await writtenFiles.stored();
    return left.filter((each) => each !== undefined);
  }

  private async moveAlong(puzzle: Move): Promise<LeftBehind | undefined> {
    const { fileSystem } = this.workspace;
    const { writtenFiles } = this.ports.store;
    const [from, to] = [solutionUriOf(puzzle.from), solutionUriOf(puzzle.to)];
    const isSolution = [puzzle.from, puzzle.to].map(nameOf).some(isSolutionName);
    if (isSolution || String(from) === String(to) || !fileSystem.hasFolder(from)) return undefined;
    const answer = await this.workspace.readSaved(from);
    if ('problem' in answer) return undefined;
    const origin = await writtenFiles.originOf(String(from), answer.fingerprint);
    if (!(await this.belongsTo(puzzle, origin !== undefined))) return undefined;

    const occupant = await fileSystem.load(to);
    const isCaseChange = caselessKeyOf(from) === caselessKeyOf(to);
    if (!isCaseChange && !('problem' in occupant && occupant.isMissing)) return { from, to };
    try {
      if (origin) writtenFiles.add(String(to), answer.fingerprint, origin);
      await fileSystem.rename(from, to);
      return undefined;
    } catch (error) {
      return { from, to, reason: fileSystem.reasonFor(error) };
    }
  }

  /** Whether the solution file at the old place is that of what has moved. */
  private async belongsTo({ from, to }: Move, isOurs: boolean): Promise<boolean> {
    const { workspace } = this;
    const { status, snapshot } = await this.puzzles.inspect({
      uri: to,
      chosenSolution: workspace.files.get(solutionUriOf(from)),
    });
    if (status.existing?.standing?.is === 'valid') return true;
    // A puzzle with a typo is still one. An answer that is wrong goes along too, unless it may be for a puzzle that stays.
    const isPuzzle = status.puzzle ?? status.part ?? (snapshot && (isOurs || mayBePuzzle(snapshot.content)));
    const namesake = namesakeUriOf(from);
    return Boolean(isPuzzle) && !(namesake && 'content' in (await workspace.fileSystem.load(namesake)));
  }
}

/** What saving would come to, with the files as they are in `status`. */
export function planFor(found: Found, { puzzle, isMissing, solutionUri, existing }: PuzzleStatus): Saving {
  if (puzzle?.key !== found.puzzle.key) return { is: isMissing ? 'gone' : 'changed' };
  return solutionUri ? { address: solutionUri, ...planSave(found.solution, existing, 'editor') } : { is: 'unplaced' };
}
