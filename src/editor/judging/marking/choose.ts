// What is chosen once for a whole class.
import * as vscode from 'vscode';
import { searchFolder } from '../../../api/folder-search';
import { guessFrom } from '../../../api/judge/guess';
import type { Setup } from '../../../api/judge/setup';
import type { Entrant } from '../../../api/marking/entrants';
import type { Kind } from '../../../core/kind';
import { t } from '../../../words/language';
import type { Workspace } from '../../model/workspace';
import { foldersOf } from '../../workbench/folders';
import { savingFolder } from '../../workbench/places';
import { sourceOf } from '../setups';

/** It only decides which answer is offered first. */
export function likelyKindOf(entrants: readonly Entrant[]): Kind {
  const sources = entrants.flatMap(({ source }) => source ?? []);
  const lakes = sources.filter((source) => guessFrom(source, sourceOf(vscode.Uri.file(source))).kind === 'lake');
  return 2 * lakes.length >= sources.length ? 'lake' : 'grid';
}

/** The setup with other cases. Nothing if the user gives up. */
export async function chooseClassCases(
  setup: Setup,
  near: vscode.Uri,
  workspace: Workspace,
): Promise<Setup | undefined> {
  const title = t('marking.chooseCases');
  const sources = [
    { label: t('marking.builtInCases'), description: t('marking.builtInCasesDetail') },
    { label: t('marking.folderOfCases'), dialog: { canSelectFolders: true, canSelectFiles: false } },
    { label: t('marking.filesOfCases'), dialog: { canSelectFolders: false, canSelectMany: true } },
  ];
  const source = await vscode.window.showQuickPick(sources, { title });
  if (!source?.dialog) return source && { ...setup, cases: undefined };
  const chosen = await vscode.window.showOpenDialog({ ...source.dialog, title, defaultUri: savingFolder(near) });
  if (!chosen) return undefined;
  if (!source.dialog.canSelectFolders) return { ...setup, cases: chosen.map(({ fsPath }) => fsPath) };
  const found = await searchFolder(chosen[0], foldersOf(workspace));
  return { ...setup, cases: found.filter(({ is }) => is === 'puzzle').map(({ address }) => address.fsPath) };
}
