import fs from 'node:fs';
import os from 'node:os';
import * as vscode from 'vscode';
import { usualLimits } from '../../../api/judge/limits';
import type { Setup } from '../../../api/judge/setup';
import type { EnteredProgram, JudgeRequest } from '../../../host/judge/protocol';
import { findRoster } from '../../../host/marking/roster';
import { t } from '../../../words/language';
import { questionsOnClass, questionsOnLimits } from '../../../words/setup-questions';
import { folderOf, isWithin, nameOf } from '../../model/uris';
import type { Workspace } from '../../model/workspace';
import { action, info, warning, type Action, type Notice } from '../../workbench/notice';
import { Owner } from '../../workbench/owner';
import { askInTurn } from '../../workbench/questions';
import { TablePanel } from '../../workbench/table-panel';
import { noticeOnTrust } from '../notices';
import { configuredSetup } from '../setups';
import { formatsOf } from '../own-cases';
import { chooseClassCases, likelyKindOf } from './choose';
import { MarkingRun } from './marking-run';
import { MarksTable } from './marks-table';
import { openRow, remediesOf } from './rows';
import { exportMarks, saveReports } from './saving';

/** What the user has chosen, once for the whole class. */
interface Order {
  readonly addresses: readonly vscode.Uri[];
  readonly setup: Setup;
}

type Told = Promise<Notice | undefined>;

/** What Judge Programs does: the programs of a folder or a selection, in one table. Closing the table stops them. */
export class MarkPrograms extends Owner {
  readonly panel: TablePanel<MarksTable>;

  constructor(
    private readonly workspace: Workspace,
    private readonly dist: string,
    extension: vscode.Uri,
    log: vscode.LogOutputChannel,
  ) {
    super();
    this.panel = new TablePanel('floodthaw.marks', 'marking.title', extension, log);
    this.own({ dispose: () => this.panel.close() });
  }

  async mark(selected: readonly vscode.Uri[]): Told {
    if (!vscode.workspace.isTrusted) return noticeOnTrust();
    const dialog = { title: t('marking.chooseFolder'), canSelectFolders: true, canSelectFiles: false };
    const addresses = selected.length > 0 ? selected : await vscode.window.showOpenDialog(dialog);
    if (!addresses) return undefined;
    if (addresses.some(({ scheme, fsPath }) => scheme !== 'file' || !fs.existsSync(fsPath)))
      return info(t('marking.notOnDisk'));
    const { entrants } = await findRoster(addresses.map(({ fsPath }) => fsPath));
    if (entrants.length === 0) return warning(t('marking.noPrograms', { name: nameOf(addresses[0]) }));

    const title = t('marking.judgeAll', { count: entrants.length });
    const ofKind = await askInTurn<Setup>(title, { kind: likelyKindOf(entrants) }, questionsOnClass);
    const setup = ofKind && (await chooseClassCases(ofKind, addresses[0], this.workspace));
    const hasFolder = addresses.some(({ fsPath }) => fs.statSync(fsPath).isDirectory());
    if (!setup || (hasFolder && !(await mayRun(entrants)))) return undefined;
    return this.run({ addresses, setup });
  }

  stop(): void {
    this.panel.table?.run.stop();
  }

  private async run(order: Order): Told {
    const { addresses, setup } = order;
    await saveDocumentsIn(addresses);
    const { entrants, skipped } = await findRoster(
      addresses.map(({ fsPath }) => fsPath),
      setup.kind,
      setup.cases,
    );
    if (entrants.length === 0) return warning(t('marking.noPrograms', { name: nameOf(addresses[0]) }));
    const { kind, cases: files, ...rules } = setup;
    const request: JudgeRequest = {
      ...rules,
      everyGroup: true,
      programs: entrants.map(asShown),
      cases: files ? { files, kind, formats: await formatsOf(this.workspace, files) } : { suite: kind },
    };
    const run = new MarkingRun(this.dist, request);
    const title = addresses.length === 1 ? nameOf(addresses[0]) : t('marking.programs', { count: entrants.length });
    const table = new MarksTable(
      run,
      { title, kind, skipped },
      {
        of: () => this.actionsOf(run, order),
        remedies: (mark, entrant) => remediesOf(run, mark, entrant),
        open: (mark, entrant, keepsFocus) => openRow(run, mark, entrant, keepsFocus),
      },
    );
    this.panel.show(table);
    await run.ended;
    // The table tells the outcome itself, so only a user who has gone elsewhere gets a notice.
    if (table !== this.panel.table || this.panel.isVisible) return undefined;
    return info(
      table.summary(),
      action('showMarks', () => this.panel.table && this.panel.show(this.panel.table)),
    );
  }

  private actionsOf(run: MarkingRun, order: Order): Action[] {
    const { addresses, setup } = order;
    const near = homeOf(addresses);
    const again = async (changed?: Setup): Told => changed && this.run({ addresses, setup: changed });
    const changeCases = action('changeCases', async () =>
      again(await chooseClassCases(setup, addresses[0], this.workspace)),
    );
    const changeSetup = action('changeSetup', async () => again(await askForSetup(setup)));
    if (run.isRunning) return [action('stop', () => run.stop())];
    return [
      action('judgeAgain', () => again(setup)),
      changeCases,
      changeSetup,
      action('exportCsv', () => exportMarks(run, near)),
      action('saveReports', () => saveReports(run, near)),
    ];
  }
}

/** The marks are saved beside this: not among the authors' files, unless that would be outside the workspace. */
function homeOf(addresses: readonly vscode.Uri[]): vscode.Uri {
  const folder = folderOf(addresses[0]);
  return addresses.length > 1 && vscode.workspace.getWorkspaceFolder(folderOf(folder)) ? folder : addresses[0];
}

async function mayRun(entrants: readonly EnteredProgram[]): Promise<boolean> {
  const question = t('marking.mayRun', { count: entrants.filter(({ settings }) => settings).length });
  const options = { modal: true, detail: t('marking.mayRunDetail') };
  return (await vscode.window.showWarningMessage(question, options, t('buttons.runPrograms'))) !== undefined;
}

function askForSetup(setup: Setup): Promise<Setup | undefined> {
  return askInTurn(t('marking.judgeAllAgain'), setup, (whole) => {
    const usual = usualLimits(whole.kind, 'cpp', os.totalmem() / 2 ** 20);
    return [...questionsOnClass(whole, true), ...questionsOnLimits(whole, usual)];
  });
}

/** It goes by its path in the workspace. A file that was chosen itself is run as Judge This Program would run it. */
function asShown(entrant: EnteredProgram): EnteredProgram {
  const { source, settings, ownFiles } = entrant;
  const name = vscode.workspace.asRelativePath(entrant.name);
  const saved = source && !ownFiles ? configuredSetup(vscode.Uri.file(source)) : undefined;
  if (!saved || !settings) return { ...entrant, name };
  const { build, run, arguments: parameters, input, output } = saved;
  return { ...entrant, name, settings: { ...settings, build, run, arguments: parameters, input, output } };
}

async function saveDocumentsIn(addresses: readonly vscode.Uri[]): Promise<void> {
  for (const document of vscode.workspace.textDocuments) {
    if (document.isDirty && addresses.some((address) => isWithin(String(document.uri), String(address))))
      await document.save();
  }
}
