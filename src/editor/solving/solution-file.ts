// Opening a puzzle's solution file, and keeping it beside the puzzle.
import * as vscode from 'vscode';
import { textOf } from '../../core/puzzles/solution';
import { t } from '../../words/language';
import { describeLeftBehind } from '../../words/saving';
import type { Puzzles } from '../model/puzzles';
import type { SolutionSaver } from '../model/saver';
import type { Solving } from '../model/solving';
import type { TrackedFile } from '../model/tracked-files';
import { nameOf, type Move } from '../model/uris';
import { statOf } from '../workbench/file-system';
import { commandAction, info, warning, type Notice } from '../workbench/notice';
import { openFile } from '../workbench/places';
import { openUnsaved, type SaveNotices } from '../workbench/save-notices';

/** Opens the solution file, or the best solution known where the file has none as good. */
export async function openSolution(puzzles: Puzzles, file: TrackedFile): Promise<Notice | void> {
  const { status } = await puzzles.inspect(file);
  const { solutionUri, existing, puzzle, part } = status;
  const best = puzzles.best(status);
  const solve = commandAction('solve', 'solve', file);
  if (best && !part && puzzles.isUnsaved(status)) return openUnsaved(textOf(best));
  // The solution file of a puzzle that cannot be read has not been looked for.
  const isThere = puzzle ? existing : solutionUri && (await statOf(solutionUri));
  if (!solutionUri || !isThere) return info(t('editor.noSolutionYet', { name: file.name }), solve);
  await openFile(solutionUri, vscode.ViewColumn.Beside);
  return best || part ? undefined : warning(t('editor.outdatedSolution', { name: file.name }), solve);
}

/** Moves solution files after their puzzles, and says so if one has to stay. */
export async function moveSolutions(saver: SolutionSaver, moves: readonly Move[]): Promise<Notice | undefined> {
  const left = await saver.followMoves(moves);
  const sentences = left.map(({ from, to, reason }) => describeLeftBehind(nameOf(from), nameOf(to), reason));
  return left.length > 0 ? warning(sentences.join(' ')) : undefined;
}

/** Writes the solution of an untitled puzzle beside the file that it has become, and says how that went. */
export async function saveUntitled(
  solving: Solving,
  saveNotices: SaveNotices,
  moves: readonly Move[],
): Promise<Notice | undefined> {
  const [solve] = await solving.saveUntitled(moves);
  return solve?.found && solve.saving && saveNotices.conclude(solve.found, solve.saving);
}
