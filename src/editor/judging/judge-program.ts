import fs from 'node:fs';
import os from 'node:os';
import * as vscode from 'vscode';
import { guessFrom } from '../../api/judge/guess';
import { commandsFor, languageFor } from '../../api/judge/languages';
import { usualLimits } from '../../api/judge/limits';
import type { Causes } from '../../api/judge/request';
import type { Setup } from '../../api/judge/setup';
import { t } from '../../words/language';
import { allOf } from '../../words/numbers';
import type { Question } from '../../words/question';
import { questionsOnLimits, questionsOnSetup } from '../../words/setup-questions';
import { nameOf } from '../model/uris';
import type { Workspace } from '../model/workspace';
import { executeAction, info, notify, type Notice } from '../workbench/notice';
import { Owner } from '../workbench/owner';
import { askInTurn } from '../workbench/questions';
import { noticeOn, noticeOnSeveral, noticeOnTrust } from './notices';
import { chooseCases } from './own-cases';
import { Programs } from './programs';
import { casesOf, keepSetup, moveSetups, sourceOf, withCases } from './setups';
import { TestRuns, type JudgeFolders } from './test-runs';

type Told = Promise<Notice | undefined>;

/** What Judge This Program and the Testing view's buttons and menus do. */
export class JudgeProgram extends Owner {
  private readonly programs = this.own(
    new Programs({
      run: async (request) => notify(this.log, await this.run(request)),
      configure: (program) => notify(this.log, this.changeLimits(program)),
    }),
  );
  private readonly runs: TestRuns;

  constructor(
    workspace: Workspace,
    private readonly folders: JudgeFolders,
    private readonly openPreview: (puzzle: vscode.Uri) => void,
    private readonly log: vscode.LogOutputChannel,
  ) {
    super();
    this.runs = new TestRuns(workspace, this.programs, folders);
    this.own(
      { dispose: () => this.runs.stop() },
      vscode.workspace.onDidRenameFiles((event) => notify(log, this.follow(event))),
    );
  }

  /** With a `given` setup, nothing is asked or kept in the settings. */
  judge(program: vscode.Uri | undefined, given?: Setup): Told {
    return onProgram(program, (program) => {
      const request = this.programs.requestFor(program, given);
      return request ? this.run(request) : this.changeSetup(program);
    });
  }

  /** What `causes` has found to be missing is offered first. */
  changeSetup(program: vscode.Uri | undefined, { unmetFiles, otherFormat }: Causes = {}): Told {
    return onProgram(program, (program) => {
      const [name, text] = [nameOf(program), sourceOf(program)];
      const known = this.programs.setupOf(program);
      const guess = guessFrom(name, text);
      const offered = known && { ...(unmetFiles && guess), ...known, give: otherFormat?.works ?? known.give };
      const usual = commandsFor(name, text);
      return this.ask(program, offered ?? guess, (setup) => questionsOnSetup(setup, usual, known !== undefined));
    });
  }

  changeLimits(program: vscode.Uri | undefined): Told {
    return this.onSetup(program, (program, setup) => {
      const { run } = { ...commandsFor(nameOf(program), sourceOf(program)), ...setup };
      const language = languageFor(nameOf(program), run?.split(' ')[0]);
      const usual = usualLimits(setup.kind, language, os.totalmem() / 2 ** 20);
      return this.ask(program, setup, (whole) => questionsOnLimits(whole, usual));
    });
  }

  addCases(program: vscode.Uri | undefined): Told {
    return this.onSetup(program, async (program, { kind }) => {
      const added = await chooseCases(program, kind, this.folders.failures);
      if (added.length === 0) return undefined;
      await this.changeCases(program, (cases) => [...cases, ...added]);
      return info(
        t('judgeSetup.casesAdded', { name: nameOf(program), files: allOf(added.map(nameOf)) }),
        executeAction('judge', 'floodthaw.judgeProgram', program),
      );
    });
  }

  /** The file stays. */
  async removeCase(program: vscode.Uri | undefined, file: vscode.Uri | undefined): Promise<void> {
    if (program) await this.changeCases(program, (cases) => cases.filter((each) => String(each) !== String(file)));
  }

  private async changeCases(program: vscode.Uri, change: (cases: vscode.Uri[]) => vscode.Uri[]): Promise<void> {
    const setup = this.programs.setupOf(program);
    if (setup) await keepSetup(program, withCases(program, setup, change(casesOf(program, setup))));
  }

  private async follow({ files }: vscode.FileRenameEvent): Promise<void> {
    for (const { oldUri, newUri } of files) await moveSetups({ from: oldUri, to: newUri });
  }

  private onSetup(program: vscode.Uri | undefined, act: (program: vscode.Uri, setup: Setup) => Told): Told {
    return onProgram(program, async (program) => {
      const setup = this.programs.setupOf(program);
      return setup ? act(program, setup) : info(t('judging.neverJudged', { name: nameOf(program) }));
    });
  }

  private async ask(program: vscode.Uri, offered: Setup, questionsOn: (setup: Setup) => Question<Setup>[]): Told {
    const setup = await askInTurn(t('judgeSetup.title', { name: nameOf(program) }), offered, questionsOn);
    if (!setup) return undefined;
    await keepSetup(program, setup);
    return this.judge(program);
  }

  private async run(request: vscode.TestRunRequest): Told {
    const shown = await this.runs.start(request);
    if (!shown) return undefined;
    const { program, outcome, outcomes } = shown;
    if (outcome.is === 'judged' && outcome.saved) this.openPreview(vscode.Uri.file(outcome.saved.puzzle));
    if (outcomes.length > 1) return noticeOnSeveral(outcomes);
    return noticeOn(nameOf(program), outcome, {
      changeSetup: () => this.changeSetup(program, outcome.is === 'judged' ? outcome : {}),
      changeLimits: () => this.changeLimits(program),
    });
  }
}

async function onProgram(program: vscode.Uri | undefined, act: (program: vscode.Uri) => Told): Told {
  if (!vscode.workspace.isTrusted) return noticeOnTrust();
  if (!program) return info(t('judging.openSourceFirst'));
  if (program.scheme !== 'file' || !fs.existsSync(program.fsPath)) return info(t('judging.saveSourceFirst'));
  return act(program);
}
