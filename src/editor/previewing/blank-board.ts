import { decode } from '../../api/decode';
import { BLANK_GRID } from '../../api/blank';
import { questionsOnBlank } from '../../words/blank-questions';
import { t } from '../../words/language';
import type { Analysis } from '../model/analysis';
import type { Workspace } from '../model/workspace';
import { askInTurn } from '../workbench/questions';
import { openUntitled } from '../workbench/untitled';
import type { SidePanels } from './side-panels';

/** Asks for a kind and a size, and opens such a board with a preview that is ready to paint it. */
export async function paintBlankBoard(workspace: Workspace, analysis: Analysis, panels: SidePanels): Promise<void> {
  const design = await askInTurn(t('paintMode.newPuzzle'), BLANK_GRID, questionsOnBlank);
  if (!design) return;
  const uri = await openUntitled(design, decode(await analysis.analyst.generate({ ...design, seed: 0 })));
  panels.open(workspace.files.get(uri)).startPainting();
}
