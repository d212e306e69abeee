// A new puzzle, random or with a chosen answer: ask, generate on a thread of their own, and open the result.
import * as vscode from 'vscode';
import { reasonFor } from '../../api/failures';
import { decode } from '../../api/decode';
import type { FilledOrder } from '../../api/fill-order';
import { commandFor, orderDependsOnSeed, type Order } from '../../api/order';
import { freshSeed, USUAL_LAKE, type Design, type Parsed, type Recipe } from '../../api/recipe';
import { t } from '../../words/language';
import { questionsOnOrder } from '../../words/order-questions';
import { writeFailure } from '../../words/problems';
import { questionsOn } from '../../words/recipe-questions';
import { describeDesign, describeMaking, describeOrder } from '../../words/recipes';
import { say } from '../../words/say';
import type { Analysis } from '../model/analysis';
import { nameOf } from '../model/uris';
import type { Workspace } from '../model/workspace';
import { action, commandAction, failure, info, warning, type Notice } from '../workbench/notice';
import { openFile, savingFolder } from '../workbench/places';
import { showProgress } from '../workbench/progress';
import { askInTurn } from '../workbench/questions';
import { freeName, openUntitled } from '../workbench/untitled';

/** Untitled text passes through the extension host's thread. A larger puzzle goes straight to a file. */
const MOST_UNTITLED = { cells: 2_500_000, rows: 10_000 };

export class NewPuzzle {
  constructor(
    private readonly workspace: Workspace,
    private readonly analysis: Analysis,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  async create(usual: Design): Promise<Notice | undefined> {
    const title = t('creating.randomTitle', { kind: usual.kind });
    const recipe = await askInTurn<Recipe>(title, { ...usual, seed: freshSeed() }, questionsOn);
    if (!recipe) return undefined;
    const { rows, columns, seed, ...variety } = recipe;
    return this.fill({ ...variety, size: { rows, columns }, count: 1, seed });
  }

  createToOrder(kind: Order['kind']): Promise<Notice | undefined> {
    const variety = kind === 'grid' ? { kind } : { kind, shape: USUAL_LAKE.shape };
    return this.askAndFill({ ...variety, count: 1, seed: freshSeed() });
  }

  private async askAndFill(usual: Order): Promise<Notice | undefined> {
    const order = await askInTurn(t('creating.chosenTitle', { kind: usual.kind }), usual, questionsOnOrder);
    return order && this.fill(order);
  }

  private async fill(order: Order): Promise<Notice | undefined> {
    const filled = await this.generate(order);
    if (!filled) return undefined;
    if ('error' in filled)
      return warning(
        say(filled.error),
        action('changeOrder', () => this.askAndFill(order)),
      );
    const { bytes, design } = filled.value;
    const { rows, columns } = design;
    const isLarge = rows * columns > MOST_UNTITLED.cells || rows > MOST_UNTITLED.rows;
    // Several are solved into a table, which needs a file beside which to save.
    if (isLarge || order.count > 1) return this.openAsFile(order, filled.value);
    return this.announce(order, design, await openUntitled(design, decode(bytes)));
  }

  /** Nothing if it is stopped. */
  private generate(order: Order): Promise<Parsed<FilledOrder> | undefined> {
    let made = 0;
    const stopping = new AbortController();
    const done = this.analysis.analyst.fillOrder(order, (count) => (made = count), stopping.signal);
    showProgress(
      { done, stop: () => stopping.abort() },
      () => describeMaking(order, made),
      () => made / order.count,
    );
    return done;
  }

  private async openAsFile(order: Order, filled: FilledOrder): Promise<Notice | undefined> {
    const { bytes, design } = filled;
    const defaultUri = await freeName(design, savingFolder(), order.count > 1);
    const title = t('creating.saveTitle', { puzzle: describeDesign(design, order.count) });
    const uri = await vscode.window.showSaveDialog({ title, defaultUri });
    if (!uri) return undefined;
    try {
      await this.workspace.write(uri, bytes);
    } catch (error) {
      const saveAs = action('saveAs', () => this.openAsFile(order, filled));
      return failure(writeFailure(nameOf(uri), reasonFor(error)), saveAs);
    }
    await openFile(uri);
    return this.announce(order, design, uri);
  }

  private announce(order: Order, design: Design, uri: vscode.Uri): Notice {
    const command = commandFor(order);
    const file = this.workspace.files.get(uri);
    this.log.info(`${file.name}: ${command}`); // the seed outlasts the notification
    const created = t('creating.created', { puzzle: describeOrder(order, design) });
    return info(
      orderDependsOnSeed(order) ? `${created} ${t('creating.seedUsed', { seed: order.seed })}` : created,
      commandAction('solve', 'solve', file),
      order.count > 1
        ? commandAction('saveSheet', 'saveSheet', file)
        : commandAction('openPreview', 'openPreviewToSide', file),
      action('copyCommand', () => vscode.env.clipboard.writeText(command)),
    );
  }
}
