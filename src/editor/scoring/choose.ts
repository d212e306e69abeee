// From what was selected in the Explorer to which of it is the puzzles and which the answers, asking for the rest.
import * as vscode from 'vscode';
import { isPassedOver } from '../../api/folder-search';
import { puzzlesIn, type Chosen, type Addresses } from '../../api/scoring/files';
import { t } from '../../words/language';
import type { Selection } from '../model/scoreboard';
import type { TrackedFile, TrackedFiles } from '../model/tracked-files';
import { fileSystem } from '../workbench/file-system';
import { isFolder } from '../workbench/folders';
import { showProgress } from '../workbench/progress';
import { pickAddresses } from './pick-addresses';

type Choice = Chosen<TrackedFile>;

export class Chooser {
  constructor(
    private readonly addresses: Addresses<TrackedFile>,
    private readonly files: TrackedFiles,
  ) {}

  /** Nothing if the user gives up. */
  async complete(selected: readonly vscode.Uri[]): Promise<Selection | undefined> {
    const chosen = await this.at(selected);
    const held = await this.puzzlesInEach(chosen);
    if (!held) return undefined;
    const holders = chosen.filter((_, at) => held[at].length > 0);
    const holder = holders.length === 1 ? holders[0] : await this.askForPuzzles(holders, chosen);
    if (!holder) return undefined;

    // A class's folder holds its one puzzle among the answers, and those are not named after it.
    const [only, more] = held[chosen.indexOf(holder)] ?? [];
    const puzzles = only && !more ? { address: only, isFolder: false } : holder;
    const others = chosen.filter(({ address }) => address !== holder.address);
    const answers = others.length > 0 ? others : await this.askForAnswers(puzzles);
    return answers.length > 0 ? { puzzles, answers } : undefined;
  }

  at(uris: readonly vscode.Uri[]): Promise<Choice[]> {
    return Promise.all(uris.map(async (uri) => ({ address: this.files.get(uri), isFolder: await isFolder(uri) })));
  }

  private async puzzlesInEach(chosen: readonly Choice[]): Promise<TrackedFile[][] | undefined> {
    const stopper = new AbortController();
    const done = Promise.all(chosen.map((each) => puzzlesIn(each, this.addresses, stopper.signal)));
    showProgress({ done, stop: () => stopper.abort() }, () => t('editor.lookingForPuzzles'));
    const held = await done;
    return stopper.signal.aborted ? undefined : held;
  }

  private async askForPuzzles(holders: Choice[], chosen: Choice[]): Promise<Choice | undefined> {
    const offered = holders.length > 0 ? holders : await this.near(chosen.at(0));
    const [picked] = await this.at(await pickAddresses(t('answers.choosePuzzles'), offered, false));
    return chosen.find(({ address }) => address === picked?.address) ?? picked;
  }

  private async askForAnswers(puzzles: Choice): Promise<Choice[]> {
    const near = await this.near(puzzles);
    const offered = near.filter(
      ({ address, isFolder }) => isFolder || (!puzzles.isFolder && address !== puzzles.address),
    );
    return this.at(await pickAddresses(t('answers.chooseAnswers', { name: puzzles.address.name }), offered, true));
  }

  /** A folder, or a file's folder, with what lies in it and beside it. From the palette, the active file's and the workspace's. */
  private async near(chosen: Choice | undefined): Promise<Choice[]> {
    const { list, folderOf } = this.addresses;
    const roots = vscode.workspace.workspaceFolders?.map(({ uri }) => this.files.get(uri)) ?? [];
    const active = vscode.window.activeTextEditor?.document.uri;
    const usual = active && fileSystem.hasFolder(active) ? [folderOf(this.files.get(active)), ...roots] : roots;
    const folders = chosen ? [chosen.isFolder ? chosen.address : folderOf(chosen.address)] : usual;
    const parents = folders.map(folderOf).filter(({ uri }) => vscode.workspace.getWorkspaceFolder(uri));
    const entries = await Promise.all([...folders, ...parents].map((folder) => list(folder).catch(() => [])));
    const visible = entries.flat().filter(({ name }) => !isPassedOver(name));
    const all = [...visible, ...folders.map((address) => ({ address, isFolder: true }))];
    return [...new Map(all.map((each) => [each.address, each])).values()];
  }
}
