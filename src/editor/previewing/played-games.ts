import { writeGame, writeMoves } from '../../core/formats/solution-file';
import { solutionIn, symbolsOf } from '../../core/puzzles/puzzle';
import type { Solution } from '../../core/puzzles/solution';
import { t } from '../../words/language';
import type { Puzzles } from '../model/puzzles';
import type { Found, SolutionSaver } from '../model/saver';
import type { Disposable } from '../model/signal';
import type { TrackedFile } from '../model/tracked-files';
import type { ParsedPuzzle } from '../model/puzzle-view';
import { action, info, type Notice } from '../workbench/notice';
import { openUnsaved, type SaveNotices } from '../workbench/save-notices';

/** What becomes of the moves that a user plays in a preview. */
export class PlayedGames {
  constructor(
    private readonly puzzles: Puzzles,
    private readonly saver: SolutionSaver,
    private readonly saveNotices: SaveNotices,
  ) {}

  /** Tells of each game that is saved in another place than the solution file. */
  onDidSaveElsewhere(listener: (game: Found) => void): Disposable {
    return this.saver.onDidSaveAs((found) => found.author === 'player' && listener(found));
  }

  /** Moves that flood the grid may be the best yet. */
  async offer({ key, snapshot, description }: ParsedPuzzle, moves: readonly number[]): Promise<Solution | undefined> {
    return solutionIn(await this.puzzles.offer(key, snapshot, writeGame(moves, symbolsOf(description))));
  }

  async save(file: TrackedFile, puzzle: ParsedPuzzle, moves: readonly number[]): Promise<Notice> {
    const solution = await this.offer(puzzle, moves);
    if (!solution) {
      const openMoves = action('openUnsaved', () => openUnsaved(writeMoves(moves, symbolsOf(puzzle.description))));
      return info(t('playing.notFinished', { name: file.name }), openMoves);
    }
    const { key, description } = puzzle;
    const found: Found = { file, puzzle: { key, description }, solution, author: 'player' };
    return this.saveNotices.conclude(found, await this.saver.save(found));
  }
}
