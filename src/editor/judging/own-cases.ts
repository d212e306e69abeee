// The cases of the user's own that a program is judged on.
import fs from 'node:fs';
import path from 'node:path';
import * as vscode from 'vscode';
import { failingCaseName, PUZZLE_EXTENSIONS } from '../../api/judge/request';
import type { Kind } from '../../core/kind';
import type { ChosenFormats } from '../../host/judge/protocol';
import { t } from '../../words/language';
import { folderOf, nameOf } from '../model/uris';
import type { Workspace } from '../model/workspace';
import { openFile } from '../workbench/places';

interface Way extends vscode.QuickPickItem {
  choose(): Thenable<vscode.Uri[] | undefined>;
}

/** Something to type over. */
const STARTERS: Record<Kind, string> = { lake: '2 4\nL.XX\nXXXL\n', grid: '0,1,2\n1,2,0\n2,0,1\n' };

/** Nothing if the user gives up. `failures` is the folder that holds the latest failing case. */
export async function chooseCases(program: vscode.Uri, kind: Kind, failures: string): Promise<vscode.Uri[]> {
  const failing = path.join(failures, failingCaseName(kind));
  const ways: (Way | false)[] = [
    {
      label: `$(new-file) ${t('judgeSetup.writeCase', { kind })}`,
      description: t('judgeSetup.writeCaseDetail'),
      choose: () => create(program, kind, STARTERS[kind]),
    },
    {
      label: `$(folder-opened) ${t('judgeSetup.chooseFiles')}`,
      description: t('judgeSetup.chooseFilesDetail', { kind }),
      choose: () =>
        vscode.window.showOpenDialog({
          defaultUri: folderOf(program),
          canSelectMany: true,
          openLabel: t('judgeSetup.add'),
        }),
    },
    fs.existsSync(failing) && {
      label: `$(error) ${t('judgeSetup.keepFailing')}`,
      description: t('judgeSetup.keepFailingDetail'),
      choose: () => create(program, kind, fs.readFileSync(failing, 'utf8')),
    },
  ];
  const title = t('judgeSetup.addCases', { name: nameOf(program) });
  const way = await vscode.window.showQuickPick(
    ways.filter((each) => each !== false),
    { title },
  );
  return (await way?.choose()) ?? [];
}

/** So that the judge reads each file as the editor shows it. */
export async function formatsOf(workspace: Workspace, files: readonly string[] = []): Promise<ChosenFormats> {
  const choices = await Promise.all(files.map((file) => workspace.choiceFor(vscode.Uri.file(file))));
  return Object.fromEntries(files.map((file, index) => [file, choices[index].format]));
}

/** Under the first name that is free. */
async function create(program: vscode.Uri, kind: Kind, text: string): Promise<vscode.Uri[]> {
  const { dir, name } = path.parse(program.fsPath);
  for (let number = 1; ; number++) {
    const file = vscode.Uri.file(path.join(dir, `${name}-case-${number}.${PUZZLE_EXTENSIONS[kind]}`));
    if (fs.existsSync(file.fsPath)) continue;
    await vscode.workspace.fs.writeFile(file, Buffer.from(text));
    await openFile(file, { preview: false });
    return [file];
  }
}
