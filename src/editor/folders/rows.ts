// The words and buttons for each row of a folder's table.
import { costOf, gapOf } from '../../core/puzzles/solution';
import type { ShownRow } from '../../webview/results/messages';
import { t } from '../../words/language';
import { remarkOn } from '../../words/problems';
import { describeResult } from '../../words/saving';
import { say } from '../../words/say';
import { cellsOf, puzzleName } from '../../words/table';
import type { FolderRow } from '../model/folder-table';
import { commandAction, failure, goTo, warning, type Notice } from '../workbench/notice';
import type { SaveNotices } from '../workbench/save-notices';
import { toButton } from '../workbench/table-panel';

/** What is wrong with a row, if anything, and what can be done about it. */
export function troubleOf({ file, trouble }: FolderRow, saveNotices: SaveNotices): Notice | undefined {
  const solveAgain = commandAction('solveAgain', 'solve', file);
  switch (trouble?.is) {
    case 'problem': {
      const { problem } = trouble;
      const { message } = problem;
      // Solve asks which reading is meant, and goes on with the answer.
      if (message.code === 'ambiguous' && message.args.readings.length > 1)
        return failure(remarkOn(problem), commandAction('readAs', 'solve', file));
      if (problem.severity === 'error') return failure(remarkOn(problem), ...goTo(file, problem));
      return warning(remarkOn(problem), ...goTo(file, problem), commandAction('readAs', 'readAs', file));
    }
    case 'unsaved': {
      const notice = saveNotices.explain(trouble.found, trouble.saving);
      const doubt = trouble.doubt ? ` ${remarkOn(trouble.doubt)}` : '';
      const unsaved = t('folders.unsavedResult', { result: describeResult(trouble.found), reason: notice.message });
      return { ...notice, message: unsaved + doubt };
    }
    case 'failed':
      return warning(say(trouble.reason), solveAgain, commandAction('showLog', 'showLog'));
    case 'unsolved':
      return warning(t('folders.outdated'), solveAgain);
    case undefined:
      return undefined;
  }
}

export function toShown(row: FolderRow, index: number, name: string, trouble: Notice | undefined): ShownRow {
  const { state, description, solution, seconds } = row;
  const cells = cellsOf(puzzleName(name, row.index), row);
  const nothing = t(row.isUnsaved ? 'table.notSaved' : 'table.notSolved');
  return {
    index,
    cells: state === 'done' && !solution ? { ...cells, result: nothing } : cells,
    figures: {
      size: description && description.rows * description.columns,
      result: solution && costOf(solution),
      proof: solution && gapOf(solution),
      time: seconds,
    },
    state: state === 'done' ? endStateOf(row, trouble) : state,
    needsAttention: trouble !== undefined,
    remark: trouble?.message,
    remedies: trouble?.actions?.map(toButton) ?? [],
  };
}

function endStateOf({ solution }: FolderRow, trouble: Notice | undefined): ShownRow['state'] {
  if (trouble) return trouble.severity === 'error' ? 'error' : 'warning';
  if (!solution) return 'stopped';
  return gapOf(solution) === 0 ? 'proven' : 'unproven';
}
