// What New Grid and New Lake do, plain or to order: ask, generate on a thread of their own, and open the result.
import * as vscode from 'vscode';
import { decode } from '../../api/decode';
import type { FilledOrder } from '../../api/fill-order';
import { commandFor, orderDependsOnSeed, type Order } from '../../api/order';
import { freshSeed, USUAL_LAKE, type Design, type Parsed, type Recipe } from '../../api/recipe';
import { AnalysisThread } from '../../host/analysis/client';
import { reasonFor } from '../../host/files';
import { questionsOnOrder } from '../../words/order-questions';
import { writeFailure } from '../../words/problems';
import { questionsOn } from '../../words/questions';
import { describeDesign, describeMaking, describeOrder } from '../../words/recipes';
import { say } from '../../words/say';
import { nameOf } from '../model/uris';
import type { Workspace } from '../model/workspace';
import { action, commandAction, failure, info, warning, type Notice } from '../workbench/notice';
import { openFile, savingFolder } from '../workbench/places';
import { showProgress } from '../workbench/progress';
import { askInTurn } from '../workbench/questions';
import { freeName, openUntitled } from '../workbench/untitled';

/** Untitled text passes through the extension host's thread. A larger puzzle goes straight to a file. */
const MOST_UNTITLED = { cells: 2_500_000, rows: 10_000 };

const TITLES = { grid: 'New Grid', lake: 'New Lake' };

export class NewPuzzle {
  /** `dist` holds the bundles. */
  constructor(
    private readonly workspace: Workspace,
    private readonly dist: string,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  async create(usual: Design): Promise<Notice | undefined> {
    const recipe = await askInTurn<Recipe>(TITLES[usual.kind], { ...usual, seed: freshSeed() }, questionsOn);
    if (!recipe) return undefined;
    const { rows, columns, seed, ...variety } = recipe;
    return this.fill({ ...variety, size: { rows, columns }, count: 1, seed: Number(seed) });
  }

  createToOrder(kind: Order['kind']): Promise<Notice | undefined> {
    const variety = kind === 'grid' ? { kind } : { kind, shape: USUAL_LAKE.shape };
    return this.askAndFill({ ...variety, count: 1, seed: freshSeed() });
  }

  private async askAndFill(usual: Order): Promise<Notice | undefined> {
    const order = await askInTurn(`${TITLES[usual.kind]} to Order`, usual, questionsOnOrder);
    return order && this.fill(order);
  }

  private async fill(order: Order): Promise<Notice | undefined> {
    const filled = await this.generate(order);
    if (!filled) return undefined;
    if ('error' in filled) return warning(say(filled.error), action('changeOrder', () => this.askAndFill(order)));
    const { bytes, design } = filled.value;
    const { rows, columns } = design;
    const isLarge = order.count * rows * columns > MOST_UNTITLED.cells || order.count * rows > MOST_UNTITLED.rows;
    if (isLarge) return this.openAsFile(order, filled.value);
    return this.announce(order, design, await openUntitled(design, decode(bytes)));
  }

  /** Nothing if it is stopped. It has its own thread, so that it holds up no hover and can be ended at any moment. */
  private async generate(order: Order): Promise<Parsed<FilledOrder> | undefined> {
    const thread = new AnalysisThread(this.dist);
    const made = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    try {
      return await new Promise((resolve, reject) => {
        const done = thread.fillOrder(order, made).then(resolve, reject);
        const stop = (): void => (resolve(undefined), thread.dispose());
        showProgress({ done, stop }, () => describeMaking(order, made[0]), () => made[0] / order.count);
      });
    } finally {
      thread.dispose();
    }
  }

  private async openAsFile(order: Order, filled: FilledOrder): Promise<Notice | undefined> {
    const { bytes, design } = filled;
    const defaultUri = await freeName(design, savingFolder());
    const title = `Save the ${describeDesign(design, order.count)}`;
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
    return info(
      `New ${describeOrder(order, design)}${orderDependsOnSeed(order) ? `, from seed ${order.seed}` : ''}.`,
      commandAction('solve', 'solve', file),
      commandAction('openPreview', 'openPreviewToSide', file),
      action('copyCommand', () => vscode.env.clipboard.writeText(command)),
    );
  }
}
