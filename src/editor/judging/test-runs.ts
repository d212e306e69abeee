import path from 'node:path';
import * as vscode from 'vscode';
import type { JudgeOutcome } from '../../api/judge/request';
import { judgeInProcess } from '../../host/judge/client';
import { isSame } from '../model/uris';
import type { Workspace } from '../model/workspace';
import { formatsOf } from './own-cases';
import type { Programs } from './programs';
import { casesOf } from './setups';
import { TestReport } from './test-report';

export interface JudgeFolders {
  /** Holds the bundles. */
  readonly dist: string;
  /** Holds the latest failing case. */
  readonly failures: string;
}

export interface ShownOutcome {
  readonly program: vscode.Uri;
  readonly outcome: JudgeOutcome;
  /** Of all the programs that were run, its own included. */
  readonly outcomes: readonly JudgeOutcome[];
}

/** Runs one program at a time, so that none slows another. A new run stops the one before it. */
export class TestRuns {
  private latest?: { readonly stopping: AbortController; readonly ended: Promise<unknown> };

  constructor(
    private readonly workspace: Workspace,
    private readonly programs: Programs,
    private readonly folders: JudgeFolders,
  ) {}

  /** Resolves to the first program that has a failing case, or else the last. */
  start(request: vscode.TestRunRequest): Promise<ShownOutcome | undefined> {
    this.stop();
    const stopping = new AbortController();
    const run = this.programs.createRun(request);
    run.token.onCancellationRequested(() => stopping.abort());
    const ended = Promise.allSettled([this.latest?.ended])
      .then(() => this.judgeEach(request, run, stopping.signal))
      .finally(() => run.end());
    this.latest = { stopping, ended };
    return ended;
  }

  stop(): void {
    this.latest?.stopping.abort();
  }

  private async judgeEach(
    request: vscode.TestRunRequest,
    run: vscode.TestRun,
    stop: AbortSignal,
  ): Promise<ShownOutcome | undefined> {
    const { dist, failures } = this.folders;
    let shown: ShownOutcome | undefined;
    const outcomes: JudgeOutcome[] = [];
    for (const tree of [...this.programs.trees.values()]) {
      const { program } = tree;
      const { items, cases } = tree.chosenBy(request);
      const setup = this.programs.setupOf(program);
      if (items.length === 0 || !setup) continue;
      await saveDocuments([program, ...casesOf(program, setup)]);
      const isCaseKept = shown?.outcome.is === 'judged' && shown.outcome.saved !== undefined;
      const order = {
        ...setup,
        program: { ...setup, source: program.fsPath, folder: path.dirname(program.fsPath) },
        cases: { ...cases, formats: await formatsOf(this.workspace, cases.files) },
        save: isCaseKept ? undefined : { folder: failures, isOurs: true },
      };
      const report = new TestReport(run, tree, setup, items);
      const outcome = await judgeInProcess(dist, order, (news) => report.hear(news), stop);
      report.end(outcome);
      outcomes.push(outcome);
      if (!isCaseKept) shown = { program, outcome, outcomes };
    }
    return shown;
  }
}

async function saveDocuments(files: readonly vscode.Uri[]): Promise<void> {
  for (const document of vscode.workspace.textDocuments) {
    if (document.isDirty && files.some((file) => isSame(file, document.uri))) await document.save();
  }
}
