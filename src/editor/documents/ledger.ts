import * as vscode from 'vscode';
import { readSaved, writeText } from './files';

/** Any other version reads as empty. */
const VERSION = 1;
/** About 100 kB. A file that has been forgotten costs only a question. */
const LENGTH = 5000;

/**
 * The marks of the files that we wrote, oldest first, shared by all windows. It is a file because `globalState`
 * is stored seconds later, and a crash in between would lose it.
 */
export class Ledger {
  private readonly file: vscode.Uri;
  private readonly unstored = new Set<string>();
  private storing = Promise.resolve();
  /** Those who ask at the same time share one read. */
  private reading?: Promise<string[]>;

  constructor(
    private readonly folder: vscode.Uri,
    private readonly log: vscode.LogOutputChannel,
  ) {
    this.file = vscode.Uri.joinPath(folder, 'written-solutions.json');
  }

  async has(mark: string): Promise<boolean> {
    if (this.unstored.has(mark)) return true;
    this.reading ??= this.read().finally(() => (this.reading = undefined));
    return (await this.reading).includes(mark);
  }

  /** The mark counts at once. All that are added during one write of the file share the next. */
  add(mark: string): void {
    this.unstored.add(mark);
    this.storing = this.storing.then(() => this.store()).catch((error: Error) => this.log.error(error));
  }

  /** Never rejects: a mark that cannot be stored is still known to this window. */
  stored(): Promise<void> {
    return this.storing;
  }

  private async store(): Promise<void> {
    const added = new Set(this.unstored);
    if (added.size === 0) return;
    const marks = [...(await this.read()).filter((mark) => !added.has(mark)), ...added].slice(-LENGTH);
    await vscode.workspace.fs.createDirectory(this.folder);
    await writeText(this.file, JSON.stringify({ version: VERSION, marks }));
    this.reading = undefined; // it began before these were in the file
    for (const mark of added) this.unstored.delete(mark);
  }

  private async read(): Promise<string[]> {
    try {
      const text = new TextDecoder().decode(await readSaved(this.file));
      const { version, marks } = JSON.parse(text) as { version?: number; marks?: string[] };
      return version === VERSION && Array.isArray(marks) ? marks : [];
    } catch {
      return []; // not written yet, or damaged
    }
  }
}
