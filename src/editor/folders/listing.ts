import type * as vscode from 'vscode';
import { searchFolder, type Discovery, type SkipReason } from '../../api/folder-search';
import { commonFolder, pathFrom } from '../../api/paths';
import { isSolutionName } from '../../core/formats/file-names';
import { describeLeftOut, describeUnreadable } from '../../words/folders';
import type { TrackedFile, TrackedFiles } from '../model/tracked-files';
import { nameOf } from '../model/uris';
import type { Workspace } from '../model/workspace';
import { foldersOf, isFolder } from '../workbench/folders';

export interface SkippedFile {
  readonly file: TrackedFile;
  readonly reason: SkipReason;
}

/** The puzzles that are solved together, and what was left out. */
export class Listing {
  readonly files: readonly TrackedFile[];
  readonly skipped: readonly SkippedFile[];
  readonly unreadable: readonly string[];
  readonly footnote: string;

  /** Files are named from `root`. */
  private constructor(
    private readonly root: TrackedFile,
    found: readonly Discovery<vscode.Uri>[],
    tracked: TrackedFiles,
    private readonly isOfFolder: boolean,
  ) {
    const puzzles = new Set(found.flatMap(({ is, address }) => (is === 'puzzle' ? tracked.get(address) : [])));
    const reasons = new Map(
      found.flatMap((each) => (each.is === 'skipped' ? [[tracked.get(each.address), each.reason] as const] : [])),
    );
    this.skipped = [...reasons].flatMap(([file, reason]) => (puzzles.has(file) ? [] : { file, reason }));
    this.files = [...puzzles];
    this.unreadable = found.flatMap((each) =>
      'error' in each ? describeUnreadable(this.pathOf(each.address), each.error) : [],
    );
    this.footnote = describeLeftOut(
      this.unreadable,
      this.skipped.map(({ file }) => this.pathOf(file.uri)),
    );
  }

  /** Each file once, in the order given, with folders searched. A file that was chosen itself is always taken. */
  static async of(chosen: readonly vscode.Uri[], workspace: Workspace, stop: AbortSignal): Promise<Listing> {
    const tracked = workspace.files;
    const areFolders = await Promise.all(chosen.map(isFolder));
    const found = await Promise.all(
      chosen.map(async (address, at): Promise<Discovery<vscode.Uri>[]> => {
        if (areFolders[at]) return searchFolder(address, foldersOf(workspace), stop);
        return isSolutionName(nameOf(address)) ? [] : [{ is: 'puzzle', address }];
      }),
    );
    const root = chosen.length === 1 && areFolders[0] ? chosen[0].path : commonFolder(chosen.map(({ path }) => path));
    return new Listing(tracked.get(chosen[0].with({ path: root })), found.flat(), tracked, areFolders.includes(true));
  }

  get title(): string {
    if (this.files.length === 1 && !this.isOfFolder) return this.files[0].name;
    return this.root.name || this.root.uri.path;
  }

  pathOf(uri: vscode.Uri): string {
    return pathFrom(this.root.uri.path, uri.path);
  }
}
