import * as vscode from 'vscode';
import { firstError } from '../../core/formats/problem';
import { t } from '../../words/language';
import { withoutIcons } from '../../words/plain-text';
import { remarkOn } from '../../words/problems';
import { describePuzzle } from '../../words/solutions';
import type { Puzzles } from '../model/puzzles';
import { openFile } from '../workbench/places';
import type { Listing, SkippedFile } from './listing';

/** Only so many are read in full, to say what the reader makes of them. */
const MOST_READ = 100;

/** Lists the files that a folder's search passed over, each with its reason. Picking one opens it. */
export async function showSkipped(listing: Listing, puzzles: Puzzles): Promise<void> {
  const items = async (): Promise<(vscode.QuickPickItem & SkippedFile)[]> => {
    const details: (string | undefined)[] = [];
    for (const skipped of listing.skipped.slice(0, MOST_READ)) details.push(await detailOf(skipped, puzzles));
    return listing.skipped.map((skipped, index) => ({
      ...skipped,
      label: withoutIcons(listing.pathOf(skipped.file.uri)),
      description: t(`folders.${skipped.reason}`),
      detail: details[index] && withoutIcons(details[index]),
    }));
  };
  const options = {
    title: t('folders.skippedTitle'),
    placeHolder: t('folders.chooseSkipped'),
    matchOnDescription: true,
  };
  const picked = await vscode.window.showQuickPick(items(), options);
  if (picked) await openFile(picked.file.uri, vscode.ViewColumn.Beside);
}

async function detailOf({ file, reason }: SkippedFile, puzzles: Puzzles): Promise<string | undefined> {
  if (reason !== 'unlikely') return undefined;
  const { puzzle, problems } = (await puzzles.inspect(file)).status;
  const error = firstError(problems);
  return error ? remarkOn(error) : puzzle && t('folders.wouldRead', { puzzle: describePuzzle(puzzle.description) });
}
