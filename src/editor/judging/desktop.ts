import path from 'node:path';
import type * as vscode from 'vscode';
import { activeFile, selected } from '../workbench/arguments';
import type { Judging, JudgingNeeds } from './feature';
import { JudgeProgram } from './judge-program';
import { MarkPrograms } from './marking/mark-programs';
import { filesOfItem } from './test-tree';

export function createJudging({ workspace, context, storage, log, openSample, showFailure }: JudgingNeeds): Judging {
  const folders = { dist: context.asAbsolutePath('dist'), failures: path.join(storage.fsPath, 'failures') };
  const judgeProgram = new JudgeProgram(workspace, folders, showFailure, log);
  const markPrograms = new MarkPrograms(workspace, folders.dist, context.extensionUri, log);
  context.subscriptions.push(judgeProgram, markPrograms);
  return {
    stop: () => markPrograms.stop(),
    commands: {
      'floodthaw.judgeProgram': (file, selection) =>
        selected(file, selection).length > 1
          ? markPrograms.mark(selected(file, selection))
          : judgeProgram.judge(selected(file).at(0) ?? selected(activeFile()).at(0)),
      'floodthaw.judgePrograms': (address, selection) => markPrograms.mark(selected(address, selection)),
      'floodthaw.changeJudgeSetup': (item) => judgeProgram.changeSetup(programOf(item)),
      'floodthaw.changeJudgeLimits': (item) => judgeProgram.changeLimits(programOf(item)),
      'floodthaw.addJudgeCases': (item) => judgeProgram.addCases(programOf(item)),
      'floodthaw.removeJudgeCase': (item) => judgeProgram.removeCase(programOf(item), filesOfItem(item).file),
      'floodthaw.judgeSample': () => openSample().then(({ program, setup }) => judgeProgram.judge(program, setup)),
    },
  };
}

/** The Testing view's menu passes an item. */
function programOf(item: unknown): vscode.Uri | undefined {
  return selected(filesOfItem(item).program ?? item ?? activeFile()).at(0);
}
