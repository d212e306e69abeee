// Watches for the first sign that a window may have to do with puzzles. A false alarm costs only the loading.
import * as vscode from 'vscode';
import { isSolutionName, NOT_DATA, solutionName } from '../core/formats/file-names';

interface Manifest {
  readonly contributes: { readonly commands: readonly { readonly command: string }[] };
}

/** Calls `start` once: at the first sign, or when the function that it returns is called. */
export function standBy<Started>(context: vscode.ExtensionContext, start: () => Started): () => Started {
  const { commands, window, workspace } = vscode;
  const watches: vscode.Disposable[] = [];
  const stopWatching = (): void => watches.splice(0).forEach((watch) => watch.dispose());
  let started: Started | undefined;
  const wake = (): Started => {
    // The features register the same commands.
    stopWatching();
    return (started ??= start());
  };
  const look = (): void => void ((showsData() || hasOurTab() || hasPrograms()) && wake());
  const standIn = (id: string): vscode.Disposable =>
    commands.registerCommand(id, (...parameters: unknown[]) => {
      wake();
      return commands.executeCommand(id, ...parameters);
    });

  look();
  if (started) return wake;
  context.subscriptions.push({ dispose: stopWatching });
  watches.push(
    ...(context.extension.packageJSON as Manifest).contributes.commands.map(({ command }) => standIn(command)),
    window.onDidChangeVisibleTextEditors(look),
    window.tabGroups.onDidChangeTabs(look),
    workspace.onDidChangeConfiguration(look),
    workspace.onDidChangeWorkspaceFolders(look),
    workspace.onDidGrantWorkspaceTrust(look),
    // A solution file, and what is remembered of a file, have to follow it.
    workspace.onWillRenameFiles(() => void wake()),
    // VS Code asks about each file in the Explorer or on a tab. A solved puzzle needs its tick.
    window.registerFileDecorationProvider({
      provideFileDecoration: async (uri) => void ((await isSolvedOrSolution(uri)) && wake()),
    }),
  );
  return wake;
}

function showsData(): boolean {
  return vscode.window.visibleTextEditors.some(
    ({ document: { uri } }) => uri.scheme !== 'output' && !NOT_DATA.test(uri.path),
  );
}

/** The solution file may be out of sight, as when it is excluded or nested below its puzzle. */
async function isSolvedOrSolution(uri: vscode.Uri): Promise<boolean> {
  if (isSolutionName(uri.path)) return true;
  if (!vscode.workspace.getWorkspaceFolder(uri)) return false;
  return vscode.workspace.fs.stat(uri.with({ path: solutionName(uri.path) })).then(Boolean, () => false);
}

function hasOurTab(): boolean {
  const inputs = vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ input }) => input));
  return inputs.some((input) =>
    (input as Partial<vscode.TabInputWebview> | undefined)?.viewType?.includes('floodthaw.'),
  );
}

/** They are listed in the Testing view. */
function hasPrograms(): boolean {
  const programsIn = (folder: vscode.WorkspaceFolder): object =>
    vscode.workspace.getConfiguration('floodthaw', folder).get('programs') ?? {};
  return (vscode.workspace.workspaceFolders ?? []).some((folder) => Object.keys(programsIn(folder)).length > 0);
}
