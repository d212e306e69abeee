import fs from 'node:fs';
import * as vscode from 'vscode';
import type { Setup } from '../../api/judge/setup';
import { t } from '../../words/language';
import { setContext } from '../workbench/commands';
import { Owner, OwningMap } from '../workbench/owner';
import { onDidChangeSetting } from '../workbench/settings';
import { casesOf, configuredPrograms, configuredSetup, SETTING } from './setups';
import { TestTree } from './test-tree';

/** What the view's buttons do. */
export interface Buttons {
  run(request: vscode.TestRunRequest): Promise<void>;
  configure(program: vscode.Uri): void;
}

/** The programs in the Testing view. In Restricted Mode there are none, whatever the settings say, so none can run. */
export class Programs extends Owner {
  readonly trees = this.own(new OwningMap<string, TestTree>());
  /** Made for the first program, since it puts the Testing view in the activity bar. */
  private testing?: { readonly controller: vscode.TestController; readonly profile: vscode.TestRunProfile };
  /** For programs that need no setting. */
  private readonly givenSetups = new Map<string, Setup>();

  constructor(private readonly buttons: Buttons) {
    super();
    const list = (): void => this.list();
    this.own(
      onDidChangeSetting(SETTING, list),
      vscode.workspace.onDidChangeWorkspaceFolders(list),
      vscode.workspace.onDidCreateFiles(list),
      vscode.workspace.onDidDeleteFiles(list),
      vscode.workspace.onDidRenameFiles(list),
      vscode.workspace.onDidGrantWorkspaceTrust(list),
    );
    list();
  }

  setupOf(program: vscode.Uri): Setup | undefined {
    return configuredSetup(program) ?? this.givenSetups.get(String(program));
  }

  /** For all of a program's cases. Nothing if it has no setup. */
  requestFor(program: vscode.Uri, given?: Setup): vscode.TestRunRequest | undefined {
    if (given) this.givenSetups.set(String(program), given);
    const tree = this.update(program);
    return tree && new vscode.TestRunRequest([tree.root], undefined, this.testing?.profile, false, false);
  }

  createRun(request: vscode.TestRunRequest): vscode.TestRun {
    return this.testing!.controller.createTestRun(request);
  }

  private list(): void {
    const listed = [...this.trees.values()].map(({ program }) => program);
    for (const program of [...listed, ...configuredPrograms()]) this.update(program);
  }

  private update(program: vscode.Uri): TestTree | undefined {
    const key = String(program);
    const setup = vscode.workspace.isTrusted && fs.existsSync(program.fsPath) ? this.setupOf(program) : undefined;
    const kind = setup?.kind;
    if (this.trees.get(key)?.kind !== kind) this.trees.delete(key);
    if (kind && !this.trees.has(key)) this.trees.set(key, new TestTree(this.controller(), program, kind));
    if (setup) this.trees.get(key)!.showOwnCases(casesOf(program, setup));
    return this.trees.get(key);
  }

  private async configure(): Promise<void> {
    const choices = [...this.trees.values()].map(({ root: { label, description }, program }) => ({
      label,
      description,
      program,
    }));
    const chosen =
      choices.length > 1
        ? await vscode.window.showQuickPick(choices, { title: t('judgeSetup.whoseLimits') })
        : choices.at(0);
    if (chosen) this.buttons.configure(chosen.program);
  }

  private controller(): vscode.TestController {
    if (this.testing) return this.testing.controller;
    setContext('hasPrograms', true);
    const controller = this.own(vscode.tests.createTestController('floodthaw', 'Flood & Thaw'));
    const profile = controller.createRunProfile(
      t('judging.runProfile'),
      vscode.TestRunProfileKind.Run,
      this.buttons.run,
      true,
    );
    profile.configureHandler = () => void this.configure();
    this.testing = { controller, profile };
    return controller;
  }
}
