import { safeParse } from 'valibot';
import * as vscode from 'vscode';
import type { Solution } from '../../core/puzzles/solution';
import { reasonFor } from '../../host/files';
import { FromPreview, type ShownSolution, type ToPreview } from '../../webview/preview/messages';
import { describeRun, explainUnsaved } from '../../words/runs';
import { say } from '../../words/say';
import { describePuzzle } from '../../words/solutions';
import type { Solving } from '../model/solving';
import { isSame } from '../model/uris';
import type { ParsedPuzzle, PuzzleView, Step, ViewShare } from '../model/views';
import { fileSystem } from '../workbench/file-system';
import { notify, type Notice } from '../workbench/notice';
import { describeProgress } from '../workbench/progress';
import { cellAt } from '../workbench/text-places';
import { Throttle } from '../workbench/throttle';
import type { Hints } from './hint';
import type { Painter } from './painter';
import type { PlayedGames } from './played-games';
import { revealCell, revealPart, revealProblem } from './reveal';
import type { Reviews } from './reviews';
import { saveImage } from './save-image';

export interface PreviewNeeds {
  readonly solving: Solving;
  readonly hints: Hints;
  readonly reviewsFor: (view: PuzzleView, post: (message: ToPreview) => void) => Reviews;
  readonly playedGames: PlayedGames;
  readonly painter: Painter;
  readonly log: vscode.LogOutputChannel;
}

/** Ties one webview to one puzzle, be it in a side panel or a custom editor. It lasts as long as its panel. */
export class Preview {
  readonly view: PuzzleView;
  /** For each kind of message, what the page was last told. Absent while there is no page to tell. */
  private told?: Map<ToPreview['type'], unknown>;
  private readonly updates = new Throttle(() => this.update());
  /** The puzzle that the page has, which for a moment after an edit is not the latest. */
  private shown?: ParsedPuzzle;
  private cancelHint?: () => void;
  private readonly reviews: Reviews;
  private isToStartPainting = false;

  constructor(
    readonly panel: vscode.WebviewPanel,
    share: ViewShare,
    private readonly needs: PreviewNeeds,
    private readonly onState?: (state: object) => void,
  ) {
    const view = (this.view = share.view);
    this.reviews = needs.reviewsFor(view, (reply) => this.post(reply));
    const subscriptions = vscode.Disposable.from(
      share,
      this.updates,
      view.onDidChange(this.updates.request),
      view.onDidStep((position) => this.follow(position)),
      needs.solving.onDidChange(({ file }) => file === view.file && this.updates.request()),
      vscode.window.onDidChangeTextEditorSelection(this.updates.request),
      panel.webview.onDidReceiveMessage((data) => {
        const { success, output } = safeParse(FromPreview, data);
        if (success) notify(needs.log, this.act(output));
        else needs.log.warn('A preview sent a message that was not understood.');
      }),
      // A hidden page is thrown away, and says "ready" when it is back.
      panel.onDidChangeViewState(() => panel.visible || this.forgetPage()),
    );
    panel.onDidDispose(() => {
      this.forgetPage();
      subscriptions.dispose();
    });
  }

  /** As soon as there is a page to tell. */
  startPainting(): void {
    this.isToStartPainting = !this.told;
    if (this.told) this.post({ type: 'startPainting' });
  }

  private forgetPage(): void {
    this.told = undefined;
    this.cancelHint?.();
    this.reviews.cancel();
  }

  private async act(message: FromPreview): Promise<Notice | void> {
    const { view, panel, shown } = this;
    const { solving, hints, playedGames } = this.needs;
    switch (message.type) {
      case 'ready':
        this.forgetPage();
        // After a reload, only the page knows which puzzle of a collection it showed.
        if (message.index !== undefined && view.state.index === undefined) view.restore(message.index);
        this.told = new Map();
        this.update();
        if (this.isToStartPainting) this.startPainting();
        return this.follow(view.state.position);
      case 'state':
        return this.onState?.(message.state);
      case 'solve':
        return void (await vscode.commands.executeCommand('floodthaw.solve', view.file.uri));
      case 'stop':
        return solving.activeOf(view.file)?.job.stop();
      case 'revealCell':
        return revealCell(view, message.cell, panel);
      case 'revealProblem':
        return revealProblem(view, panel);
      case 'readAs':
        return void (await vscode.commands.executeCommand('floodthaw.readAs', view.file.uri));
      case 'select':
        view.select(message.index);
        return revealPart(view);
      case 'stepped':
        return view.goTo({ step: message.step, by: 'preview' });
      case 'hint':
        this.cancelHint?.();
        this.cancelHint = shown && hints.start(shown, message, (reply) => this.post(reply));
        return;
      case 'solveAgain':
        this.cancelHint?.();
        this.cancelHint = shown && hints.start(shown, { type: 'hint', opening: [] }, () => undefined, 'paint');
        return;
      case 'paint':
        return this.paint(message);
      case 'stopHint':
        return this.cancelHint?.();
      case 'review':
      case 'stopReview':
      case 'costs':
      case 'stopCosts':
        return shown && this.reviews.act(shown, message);
      case 'finished':
        return void (shown && (await playedGames.offer(shown, message.moves)));
      case 'saveMoves':
        return shown && playedGames.save(view.file, shown, message.moves);
      case 'copyMarkdown':
        return void (await vscode.commands.executeCommand('floodthaw.copyAsMarkdown', view.file.uri, message));
      case 'saveImage':
        return saveImage(view.file, message);
    }
  }

  /** The page draws a stroke itself until it hears back, so the puzzle with that stroke must reach it first. */
  private async paint({ id, action }: Extract<FromPreview, { type: 'paint' }>): Promise<void> {
    const refusal = await this.needs.painter.act(this.view.file, action, this.panel.viewColumn).catch(reasonFor);
    if (!refusal) await this.view.settled();
    this.update();
    if (this.told) this.post({ type: 'painted', id, refusal: refusal && say(refusal) });
  }

  private follow(position: Step | undefined): void {
    if (position?.by === 'text' && this.told) this.post({ type: 'showStep', step: position.step });
  }

  private update(): void {
    const { view } = this;
    const { file, parsed, run, best, error } = view;
    this.tell('file', file.uri, () => ({ uri: file.uri.toString(), name: file.name, at: Date.now() }));
    // A collection's last puzzle would pass for the one that is being read.
    if (parsed && (view.status || !view.part)) {
      const description = describePuzzle(parsed.description);
      if (this.tell('puzzle', parsed, () => ({ description, picture: parsed.picture, solution: solutionOf(view) }))) {
        this.told?.set('solution', run).delete('best');
        this.shown = parsed;
        this.cancelHint?.();
        this.reviews.cancel();
      }
      this.tell('solution', run, () => ({ solution: solutionOf(view) }));
      this.tell('best', best, () => ({ best: bestOf(best) }));
    }
    const [problem, doubt] = [error, view.doubt].map(
      (each) => each && { message: say(each.message), line: each.range?.start.line },
    );
    this.tell('problem', JSON.stringify(problem), () => ({ problem }));
    this.tell('doubt', JSON.stringify(doubt), () => ({ doubt }));
    const part = view.part && { index: view.part.index, count: view.part.count };
    if (view.status) this.tell('part', JSON.stringify(part), () => ({ part }));
    const solve = this.needs.solving.activeOf(file);
    const progress = solve && describeProgress(solve, view);
    this.tell('search', progress, () => ({ progress }));
    const hasUnsavedEdits = fileSystem.hasUnsavedEdits(file.uri);
    this.tell('unsavedEdits', hasUnsavedEdits, () => ({ hasUnsavedEdits }));
    const cell = cursorCell(view);
    this.tell('cursor', cell, () => ({ cell }));
  }

  /** Makes and sends a message unless the page already knows its subject. Returns whether it did. */
  private tell<Type extends ToPreview['type']>(
    type: Type,
    subject: unknown,
    make: () => Omit<MessageOf<Type>, 'type'>,
  ): boolean {
    const { told } = this;
    if (!told || (told.has(type) && told.get(type) === subject)) return false;
    told.set(type, subject);
    this.post({ type, ...make() } as ToPreview);
    return true;
  }

  private post(message: ToPreview): void {
    void this.panel.webview.postMessage(message);
  }
}

type MessageOf<Type> = Extract<ToPreview, { type: Type }>;

function solutionOf({ run }: PuzzleView): ShownSolution | undefined {
  if (!run) return undefined;
  return {
    summary: describeRun(run),
    moves: run.moves && Float64Array.from(run.moves),
    isStale: run.is === 'stale',
    unsaved: explainUnsaved(run),
    review: run.is === 'answer' ? run.review : undefined,
  };
}

function bestOf(best: Solution | undefined): MessageOf<'best'>['best'] {
  return best?.kind === 'flood' ? { opening: [], ending: [...best.moves], lowerBound: best.lowerBound } : undefined;
}

function cursorCell({ file, current }: PuzzleView): number | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editor = [activeTextEditor, ...visibleTextEditors].find((each) => isSame(each?.document.uri, file.uri));
  return editor && current && cellAt(current.cellMap, editor.document, editor.selection.start)?.cell;
}
