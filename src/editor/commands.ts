import * as vscode from 'vscode';
import { USUAL_GRID, USUAL_LAKE } from '../api/recipe';
import { isSolutionName } from '../core/formats/file-names';
import { t } from '../words/language';
import { step } from './annotating/stepping';
import { goToLoss } from './checking/lost-moves';
import type { Features } from './features';
import { chooseWayToCreate } from './generating/choose-way';
import type { Model } from './model/model';
import type { TrackedFile } from './model/tracked-files';
import { hasPictureName } from './pictures/picture-panel';
import { paintBlankBoard } from './previewing/blank-board';
import { openSolution } from './solving/solution-file';
import { stoppedBefore } from './solving/solve-file';
import { activeFile, selected, type Command } from './workbench/arguments';
import { info, notify, type Notice } from './workbench/notice';
import { toggleAnnotations } from './workbench/settings';

export function registerCommands(model: Model, features: Features, log: vscode.LogOutputChannel): vscode.Disposable {
  const { workspace, puzzles, jobs, views } = model;
  const { annotations, answers, checkSolution, copyMarkdown, newPuzzle, openPuzzles, previews, readings } = features;
  const { judging, samples, saveSheet, scoreAnswers, sidePanels, solveFile, solveFolder } = features;

  function givenOrActive(file: unknown, selection: unknown): TrackedFile[] {
    const given = selected(file, selection);
    const uris = given.length > 0 ? given : selected(previews.activeUri ?? activeFile());
    return uris.map((uri) => workspace.files.get(uri));
  }

  function onFiles(act: (files: TrackedFile[]) => ReturnType<Command>): Command {
    return (file, selection) => {
      const files = givenOrActive(file, selection);
      return files.length > 0 ? act(files) : info(t('editor.openPuzzleFirst'));
    };
  }

  function openPuzzleUri(): vscode.Uri | undefined {
    const editor = vscode.window.activeTextEditor;
    return editor && openPuzzles.visible.get(editor)?.file.uri;
  }

  /** A collection is solved into a table, as a folder is. */
  async function solve(file: TrackedFile, isLonger = false): Promise<Notice | undefined> {
    if (isSolutionName(file.name)) return info(t('editor.isSolutionFile', { name: file.name }));
    void openPuzzles.claim(file);
    const status = await readings.settle(file);
    if (status === 'unanswered') return undefined;
    if (status === 'stopped') return stoppedBefore(file);
    if (status.part) return solveFolder.solve([file.uri], isLonger);
    return isLonger ? solveFile.keepSearching(file) : solveFile.solve(file);
  }

  const commands: Record<string, Command> = {
    'floodthaw.solve': onFiles((files) =>
      files.length === 1 || files.every(({ name }) => isSolutionName(name))
        ? solve(files[0])
        : solveFolder.solve(files.map(({ uri }) => uri)),
    ),
    'floodthaw.solveFolder': (folder, selection) => solveFolder.solve(selected(folder, selection)),
    'floodthaw.keepSearching': onFiles(([file]) => solve(file, true)),
    'floodthaw.stop': () => [readings, judging, ...jobs.all].forEach((work) => work.stop()),
    'floodthaw.openSolution': onFiles(([file]) => openSolution(puzzles, file)),
    'floodthaw.checkSolution': async (file, selection) => {
      const files = givenOrActive(file, selection);
      const isOneCheck = await checkSolution.isOneCheck(files);
      return isOneCheck ? checkSolution.check(files) : scoreAnswers.score(files.map(({ uri }) => uri));
    },
    'floodthaw.scoreAnswers': (address, selection) => scoreAnswers.score(selected(address, selection)),
    'floodthaw.nextLoss': onFiles(([{ uri }]) => goToLoss(answers.at(uri), 'next')),
    'floodthaw.previousLoss': onFiles(([{ uri }]) => goToLoss(answers.at(uri), 'previous')),
    'floodthaw.openPuzzle': onFiles(([file]) => checkSolution.openPuzzle(file)),
    'floodthaw.openPreviewToSide': onFiles(([file]) => void sidePanels.open(answers.at(file.uri)?.view.file ?? file)),
    'floodthaw.showPart': (uri, index) =>
      selected(uri).forEach((each) => views.select(workspace.files.get(each), Number(index))),
    'floodthaw.readAs': onFiles(([file]) => readings.readAs(file)),
    'floodthaw.notAPuzzle': onFiles(([file]) => readings.dismiss(file)),
    'floodthaw.nextStep': onFiles(([{ uri }]) => step(annotations.at(uri), 'next')),
    'floodthaw.previousStep': onFiles(([{ uri }]) => step(annotations.at(uri), 'previous')),
    'floodthaw.firstStep': onFiles(([{ uri }]) => step(annotations.at(uri), 'first')),
    'floodthaw.lastStep': onFiles(([{ uri }]) => step(annotations.at(uri), 'last')),
    'floodthaw.toggleTimeline': onFiles(([{ uri }]) => step(annotations.at(uri), 'heatMap')),
    'floodthaw.toggleAnnotations': toggleAnnotations,
    'floodthaw.newPuzzle': chooseWayToCreate,
    'floodthaw.newGrid': () => newPuzzle.create(USUAL_GRID),
    'floodthaw.newLake': () => newPuzzle.create(USUAL_LAKE),
    'floodthaw.newGridToOrder': () => newPuzzle.createToOrder('grid'),
    'floodthaw.newLakeToOrder': () => newPuzzle.createToOrder('lake'),
    'floodthaw.copyAsMarkdown': (uri, onShow) =>
      onFiles(([file]) => copyMarkdown.copy(answers.at(file.uri)?.view.file ?? file, onShow))(uri),
    'floodthaw.saveSheet': (address, selection) =>
      saveSheet.save(selected(address ?? previews.activeUri ?? openPuzzleUri(), selection)),
    'floodthaw.paintNewPuzzle': () => paintBlankBoard(workspace, model.analysis, sidePanels),
    'floodthaw.readPicture': (file) => features.picturePanels.open(selected(file ?? activeFile()).find(hasPictureName)),
    'floodthaw.openSample': (kind) => samples.open(kind),
    'floodthaw.solveSample': (kind) => samples.solve(kind, (uri) => solveFile.solve(workspace.files.get(uri))),
    ...judging.commands,
    'floodthaw.showLog': () => log.show(),
  };

  const register = ([id, command]: [string, Command]): vscode.Disposable =>
    vscode.commands.registerCommand(id, async (file?: unknown, selection?: unknown) => {
      const notice = await command(file, selection);
      notify(log, notice);
      return notice;
    });
  return vscode.Disposable.from(...Object.entries(commands).map(register));
}
