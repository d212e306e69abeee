// A program in the Testing view: its groups of cases, and the cases in each.
import path from 'node:path';
import * as vscode from 'vscode';
import { suiteFor } from '../../api/judge/cases';
import { idOf, type CaseLabel } from '../../core/judge/case';
import type { Kind } from '../../core/kind';
import type { BuiltInCases } from '../../host/judge/protocol';
import { describeSize } from '../../words/judging';
import { t } from '../../words/language';
import { withoutIcons } from '../../words/plain-text';
import { nameOf } from '../model/uris';

/** The id of a file's item begins so, which is how its menu knows it. */
const OWN_CASE = 'case ';

export class TestTree {
  readonly root: vscode.TestItem;
  /** By the id of the case. */
  private readonly builtIn = new Map<string, vscode.TestItem>();
  /** The user's own, by path. */
  private readonly files = new Map<string, vscode.TestItem>();
  private count = 0;

  constructor(
    private readonly controller: vscode.TestController,
    readonly program: vscode.Uri,
    readonly kind: Kind,
  ) {
    this.root = controller.createTestItem(String(program), withoutIcons(nameOf(program)), program);
    // With a range, it gets a Run button in the margin of the program's first line.
    this.root.range = new vscode.Range(0, 0, 0, 0);
    const folder = path.posix.dirname(vscode.workspace.asRelativePath(program));
    if (folder !== '.' && vscode.workspace.getWorkspaceFolder(program)) this.root.description = withoutIcons(folder);
    for (const each of suiteFor(kind)) {
      const group =
        this.root.children.get(each.group) ??
        this.add(this.root, each.group, t('judging.group', { group: each.group }));
      const item = this.add(group, idOf(each), each.name);
      item.description = describeSize(each);
      this.builtIn.set(item.id, item);
    }
    controller.items.add(this.root);
  }

  /** They come first, as they are run first. */
  showOwnCases(files: readonly vscode.Uri[]): void {
    if (files.map(({ fsPath }) => fsPath).join('\n') === [...this.files.keys()].join('\n')) return;
    this.files.clear();
    this.root.children.delete('file');
    if (files.length === 0) return;
    const group = Object.assign(this.add(this.root, 'file', t('judging.yourCases')), { sortText: '0' });
    for (const file of files)
      this.files.set(file.fsPath, this.add(group, OWN_CASE + file.fsPath, withoutIcons(nameOf(file)), file));
  }

  fileItem(file: string): vscode.TestItem | undefined {
    return this.files.get(file);
  }

  /** The puzzles of a file that holds several get their items as they are run. */
  itemFor(each: CaseLabel): vscode.TestItem {
    const known = this.builtIn.get(idOf(each)) ?? this.files.get(each.name);
    if (known) return known;
    const [, file, part] = /^(.*) (#\d+)$/s.exec(each.name) ?? [];
    // The file may have been taken out since the run began.
    const parent = this.files.get(file);
    return parent ? (parent.children.get(part) ?? this.add(parent, part, part, parent.uri)) : this.root;
  }

  /** The items that a run asks for, and the same as cases for the judge. */
  chosenBy({ include, exclude = [] }: vscode.TestRunRequest): { items: vscode.TestItem[]; cases: BuiltInCases } {
    const isAmong = (item: vscode.TestItem | undefined, items: readonly vscode.TestItem[]): boolean =>
      item !== undefined && (items.includes(item) || isAmong(item.parent, items));
    const isChosen = (item: vscode.TestItem): boolean =>
      (!include || isAmong(item, include) || include.some(({ parent }) => parent === item)) && !isAmong(item, exclude);
    const [files, builtIn] = [this.files, this.builtIn].map((items) => [...items.values()].filter(isChosen));
    return {
      items: [...files, ...builtIn],
      cases: { suite: this.kind, only: builtIn.map(({ id }) => id), files: files.map(({ uri }) => uri!.fsPath) },
    };
  }

  dispose(): void {
    this.controller.items.delete(this.root.id);
  }

  /** The view would otherwise sort by name, and not from small to large. */
  private add(parent: vscode.TestItem, id: string, label: string, uri = this.program): vscode.TestItem {
    const item = this.controller.createTestItem(id, label, uri);
    item.sortText = String(++this.count).padStart(8, '0');
    parent.children.add(item);
    return item;
  }
}

/** For the item on which a menu of the Testing view was opened: its program, and the file that it stands for. */
export function filesOfItem(item: unknown): { program?: vscode.Uri; file?: vscode.Uri } {
  const { uri, parent } = Object(item) as Partial<vscode.TestItem>;
  return { program: parent ? filesOfItem(parent).program : uri, file: uri };
}
