import { rowOf, writeRows } from '../../api/rows';
import { planSave, type SavePlan } from '../../api/save';
import { isSolutionName } from '../../core/formats/solution-file';
import type { Message } from '../../core/message';
import { solutionIn } from '../../core/puzzles/puzzle';
import { costOf, textOf, type Solution } from '../../core/puzzles/solution';
import { reasonFor } from '../../host/files';
import type { Origin, WrittenFiles } from '../../host/storage/written-files';
import type { Analysis } from './analysis';
import type { Collection } from './collection';
import type { PackedMap } from './packed';
import type { Puzzles } from './puzzles';
import type { PuzzleStatus, PuzzleSummary } from './status';
import type { TrackedFile } from './tracked-files';
import { isSame, nameOf, namesakeUriOf, caselessKeyOf, solutionUriOf, type Move, type Uri } from './uris';
import type { Workspace } from './workspace';

/** A solution, and the puzzle that a file held when it was found. */
export interface Found {
  readonly file: TrackedFile;
  readonly puzzle: PuzzleSummary;
  readonly solution: Solution;
  readonly author: Origin['author'];
  /** Those of a collection's other puzzles that are to be saved with it, by key. */
  readonly others?: Pick<PackedMap<{ readonly solution?: Solution }>, 'get' | 'size'>;
}

type Attempt = SavePlan | { readonly is: 'written' } | { readonly is: 'failed'; readonly reason: Message };

export type Saving =
  | (Attempt & { readonly uri: Uri })
  /** The file holds another puzzle by now, is gone, or has no place beside it. */
  | { readonly is: 'changed' | 'gone' | 'unplaced' };

/** A solution file that stayed behind when its puzzle moved. Without a `reason`, its new place was taken. */
export interface LeftBehind extends Move {
  readonly reason?: Message;
}

/** The text to write, and the puzzle that decides whether it may be. */
interface Draft {
  readonly text: string;
  readonly found: Found;
  readonly status: PuzzleStatus;
}

/** Writes and moves solution files so that nothing of the user's is lost. It asks nothing and shows nothing. */
export class SolutionSaver {
  /** The last write or move that was queued for each solution file. */
  private readonly turns = new Map<string, Promise<unknown>>();

  constructor(
    private readonly workspace: Workspace,
    private readonly analysis: Analysis,
    private readonly puzzles: Puzzles,
    private readonly writtenFiles: WrittenFiles,
  ) {}

  /** `agreed` is the file as it was when the user agreed to replace it. If it has changed since, they are asked again. */
  save(found: Found, agreed?: PuzzleStatus['existing']): Promise<Saving> {
    return this.inTurn(this.workspace.solutionUriOf(found.file), async () => {
      const draft = await this.draft(found);
      const { status } = draft.status.part ? await this.puzzles.inspect(found.file, draft.status.part.index) : draft;
      const plan = planFor(draft.found, status, agreed);
      return plan.is === 'free' ? this.write(found, draft.text, plan.uri) : plan;
    });
  }

  /** What its solution file would hold. */
  async textOf(found: Found): Promise<string> {
    return (await this.draft(found)).text;
  }

  /** Writes whatever the file holds, since the dialog in which the user chose it has asked. */
  async saveAs(found: Found, uri: Uri): Promise<Saving> {
    const saving = await this.inTurn(uri, async () => this.write(found, await this.textOf(found), uri));
    // A place chosen for a played game is for that game alone.
    if (saving.is === 'written' && found.author === 'solver') {
      const isBeside = isSame(uri, solutionUriOf(found.file.uri));
      this.workspace.chooseSolution(found.file, isBeside ? undefined : uri);
    }
    return saving;
  }

  /** Moves each puzzle's solution file after it, and returns those that had to stay. */
  async followMoves(moves: readonly Move[]): Promise<LeftBehind[]> {
    const noted = moves.map(({ from, to }) => this.writtenFiles.move(String(from), String(to)));
    const left = await Promise.all(
      moves.map((move) => {
        // A solution that is being written to the old place has to arrive before it can go along.
        const writing = this.turns.get(caselessKeyOf(solutionUriOf(move.from)));
        return this.inTurn(solutionUriOf(move.to), () =>
          Promise.allSettled([writing]).then(() => this.moveAlong(move)),
        );
      }),
    );
    await Promise.all(noted);
    await this.writtenFiles.stored();
    return left.filter((each) => each !== undefined);
  }

  private async moveAlong(puzzle: Move): Promise<LeftBehind | undefined> {
    const { fileSystem } = this.workspace;
    const [from, to] = [solutionUriOf(puzzle.from), solutionUriOf(puzzle.to)];
    const isSolution = [puzzle.from, puzzle.to].map(nameOf).some(isSolutionName);
    if (isSolution || String(from) === String(to) || !fileSystem.hasFolder(from)) return undefined;
    const answer = await this.workspace.readSaved(from);
    if ('problem' in answer) return undefined;
    const chosenSolution = this.workspace.files.get(from);
    const { status } = await this.puzzles.inspect({ uri: puzzle.to, chosenSolution });
    if (!status.puzzle && !status.part) return undefined;
    // An answer that is wrong goes along too, unless a puzzle that stays may be what it is for.
    const namesake = status.existing?.standing?.is !== 'valid' && namesakeUriOf(puzzle.from);
    if (namesake && 'content' in (await fileSystem.load(namesake))) return undefined;

    const occupant = await fileSystem.load(to);
    const isCaseChange = caselessKeyOf(from) === caselessKeyOf(to);
    if (!isCaseChange && !('problem' in occupant && occupant.isMissing)) return { from, to };
    try {
      const origin = await this.writtenFiles.originOf(String(from), answer.fingerprint);
      if (origin) this.writtenFiles.add(String(to), answer.fingerprint, origin);
      await fileSystem.rename(from, to);
      return undefined;
    } catch (error) {
      return { from, to, reason: reasonFor(error) };
    }
  }

  private async draft(found: Found): Promise<Draft> {
    const { status, collection } = await this.puzzles.open(found.file);
    const draft = collection && (await draftRows(found, collection));
    return draft ?? { found, status, text: textOf(found.solution) };
  }

  private async write({ author, puzzle }: Found, text: string, uri: Uri): Promise<Saving> {
    try {
      // First, so that whoever hears of the file knows it for ours.
      this.writtenFiles.add(String(uri), await this.analysis.fingerprint(text), { author, start: puzzle.start });
      await this.workspace.write(uri, text);
      return { is: 'written', uri };
    } catch (error) {
      return { is: 'failed', uri, reason: reasonFor(error) };
    }
  }

  private inTurn<Result>(uri: Uri | undefined, work: () => Promise<Result>): Promise<Result> {
    const key = caselessKeyOf(uri);
    const turn = (this.turns.get(key) ?? Promise.resolve()).then(work, work);
    this.turns.set(key, turn);
    return turn.finally(() => this.turns.get(key) === turn && this.turns.delete(key));
  }
}

/**
 * The deciding puzzle is one whose row would change, and if possible one whose row holds something. Nothing if the
 * collection has none of the puzzles that were solved.
 */
async function draftRows(found: Found, collection: Collection): Promise<Draft | undefined> {
  let unchanged: Omit<Draft, 'text'> | undefined;
  let changed: typeof unchanged;
  const rowFor = (status: PuzzleStatus): string => {
    const { puzzle, part, existing } = status;
    const row = part?.row ?? '';
    // The row of a puzzle that cannot be read just now may well be right.
    if (!puzzle) return row;
    const solution = puzzle.key === found.puzzle.key ? found.solution : found.others?.get(puzzle.key)?.solution;
    const saved = solutionIn(existing?.standing);
    if (!solution) return saved ? row : '';
    if (saved && costOf(saved) <= costOf(solution)) {
      unchanged ??= { found: { ...found, puzzle, solution }, status };
      return row;
    }
    if (!changed || (existing?.standing && !changed.status.existing?.standing))
      changed = { found: { ...found, puzzle, solution }, status };
    return rowOf(solution);
  };
  const pages: string[] = [];
  for await (const statuses of collection.pages()) pages.push(statuses.map(rowFor).join('\n'));
  const deciding = changed ?? unchanged;
  return deciding && { ...deciding, text: writeRows(pages, found.solution.kind) };
}

/** What saving would come to, with the files as they are in `status`. */
export function planFor(found: Found, status: PuzzleStatus, agreed?: PuzzleStatus['existing']): Saving {
  const { puzzle, isMissing, solutionUri: uri, existing } = status;
  if (puzzle?.key !== found.puzzle.key) return { is: isMissing ? 'gone' : 'changed' };
  if (!uri) return { is: 'unplaced' };
  if (existing?.obstacle) return { is: 'failed', uri, reason: existing.obstacle };
  // The user agreed to lose what they were told of, and no edits or protection that came later.
  const isNew = (flag: 'hasUnsavedEdits' | 'isReadOnly'): boolean => Boolean(existing?.[flag] && !agreed?.[flag]);
  const isUnchanged =
    agreed?.fingerprint === existing?.fingerprint && !isNew('hasUnsavedEdits') && !isNew('isReadOnly');
  return { uri, ...planSave(found.solution, existing, agreed && isUnchanged ? 'agreed' : 'editor') };
}
