import * as v from 'valibot';
import * as vscode from 'vscode';
import type { Addresses } from '../../api/scoring/files';
import { hasAnswers } from '../../api/scoring/pairing';
import type { Score, Scores } from '../../api/scoring/scores';
import { t } from '../../words/language';
import type { AnswerPlace } from '../model/answers';
import { addressesOf, type Scope, type Scoreboard, type Selection } from '../model/scoreboard';
import type { TrackedFile } from '../model/tracked-files';
import { afterMove, type Move } from '../model/uris';
import type { Workspace } from '../model/workspace';
import { foldersOf } from '../workbench/folders';
import { action, commandAction, info, warning, type Action, type Notice } from '../workbench/notice';
import { Owner } from '../workbench/owner';
import { openFile } from '../workbench/places';
import { configuredLimits } from '../workbench/settings';
import { TablePanel } from '../workbench/table-panel';
import { editorRange } from '../workbench/text-places';
import { Chooser } from './choose';
import { exportCsv } from './export-csv';
import { ScoreTable } from './score-table';

const VIEW_TYPE = 'floodthaw.scores';
/** The URIs of what was last scored: the puzzles, and then the answers. */
const SELECTION_KEY = 'scored.1';

const BUTTONS = { all: 'keepSearching', rest: 'compare', mistakes: 'findMistakes' } as const;

/** What Score Answers does. Its tab outlasts a reload, after which it reads the files again but starts no search. */
export class ScoreAnswers extends Owner {
  readonly panel: TablePanel<ScoreTable>;
  private readonly addresses: Addresses<TrackedFile>;
  private readonly chooser: Chooser;

  constructor(
    workspace: Workspace,
    private readonly follow: (selection: Selection, addresses: Addresses<TrackedFile>) => Scoreboard,
    private readonly showCheck: (place: AnswerPlace, preserveFocus: boolean) => Promise<Notice | void>,
    private readonly context: Pick<vscode.ExtensionContext, 'extensionUri' | 'workspaceState'>,
    log: vscode.LogOutputChannel,
  ) {
    super();
    this.panel = new TablePanel(VIEW_TYPE, 'answers.scores', context.extensionUri, log);
    this.addresses = addressesOf(foldersOf(workspace), workspace.files);
    this.chooser = new Chooser(this.addresses, workspace.files);
    this.own(
      workspace.onDidMove((moves) => this.followMoves(moves)),
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, { deserializeWebviewPanel: (tab) => this.restore(tab) }),
    );
  }

  async score(selected: readonly vscode.Uri[]): Promise<Notice | undefined> {
    const selection = await this.chooser.complete(selected);
    if (!selection) return undefined;
    const table = this.show(selection);
    this.remember([selection.puzzles, ...selection.answers].map(({ address }) => address.uri));
    await table.board.read();
    const { pairing } = table.board;
    if (!pairing || table !== this.panel.table) return undefined;
    if (pairing.puzzles.length === 0)
      return warning(t('common.inFile', { name: table.title(), text: t('table.noPuzzles') }));
    if (!hasAnswers(pairing))
      return warning(t(selection.puzzles.isFolder ? 'scoring.noAnswersByName' : 'scoring.noAnswers'));
    return this.compare(table, 'all');
  }

  private show(selection: Selection, restored?: vscode.WebviewPanel): ScoreTable {
    const table = new ScoreTable(this.follow(selection, this.addresses), this.addresses.pathOf, {
      of: (shown, scores) => this.actionsOf(shown, scores),
      open: (score, keepsFocus) => this.open(score, keepsFocus),
    });
    this.panel.show(table, restored);
    return table;
  }

  /** The table tells the outcome itself, so only a user who has gone elsewhere gets a notice. */
  private async compare(table: ScoreTable, scope: Scope): Promise<Notice | undefined> {
    await table.board.compare(scope, configuredLimits());
    if (table !== this.panel.table || this.panel.isVisible) return undefined;
    return info(
      table.summary(),
      action('showScores', () => this.panel.table && this.panel.show(this.panel.table)),
    );
  }

  private actionsOf(table: ScoreTable, { problems }: Scores<TrackedFile>): Action[] {
    const { board } = table;
    const searches = board.search
      ? [action('stop', () => board.search?.job.stop())]
      : board.openScopes().map((scope) => action(BUTTONS[scope], () => this.compare(table, scope)));
    const misread = problems.find(({ problem }) => problem.message.code === 'ambiguous');
    const readAs = misread ? [commandAction('readAs', 'readAs', misread.file)] : [];
    return [...searches, ...readAs, action('exportCsv', () => exportCsv(table))];
  }

  /** Where there is no answer to show, the row leads to its puzzle. */
  private async open(score: Score<TrackedFile>, preserveFocus: boolean): Promise<Notice | void> {
    const { puzzle, of, answer, line, status, fault } = score;
    const beside = { viewColumn: vscode.ViewColumn.Beside, preview: true, preserveFocus };
    if (!puzzle || !of) return answer && openFile(answer.uri, beside);
    const row = of.index !== undefined && line !== undefined ? { index: of.index - 1, line } : undefined;
    // A check would replay what the table has refused to.
    if (answer && fault?.message.code === 'answerTooLarge') return openFile(answer.uri, beside);
    if (answer && score.review) return this.showCheck({ puzzle, answer, row }, preserveFocus);
    const place = { line: of.line ?? 1, column: 1 };
    const selection = editorRange((status === 'unchecked' && fault?.range) || { start: place, end: place });
    await openFile(puzzle.uri, { ...beside, selection });
  }

  /** VS Code brings a tab back when it is first seen, by which time there may be a newer one. */
  private async restore(tab: vscode.WebviewPanel): Promise<void> {
    const [puzzles, ...answers] = await this.chooser.at(this.remembered());
    if (puzzles && !this.panel.table) this.show({ puzzles, answers }, tab);
    else tab.dispose();
  }

  private followMoves(moves: readonly Move[]): void {
    const uris = this.remembered();
    const moved = uris.map((uri) => moves.reduce((now, move) => afterMove(now, move) ?? now, uri));
    if (moved.some((uri, at) => uri !== uris[at])) this.remember(moved);
  }

  private remember(uris: readonly vscode.Uri[]): void {
    void this.context.workspaceState.update(SELECTION_KEY, uris.map(String));
  }

  private remembered(): vscode.Uri[] {
    const { success, output } = v.safeParse(v.array(v.string()), this.context.workspaceState.get(SELECTION_KEY));
    return success ? output.map((uri) => vscode.Uri.parse(uri)) : [];
  }
}
