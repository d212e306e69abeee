import { createHash } from 'node:crypto';
import type * as vscode from 'vscode';
import type { Analyst } from '../../analysis/analyst';
import type { Content, Solution } from '../../puzzles/puzzle';
import { openDocumentAt, readSaved, reasonFor, writeText } from './files';

export type Saving =
  | { readonly is: 'written' }
  /** The file holds a valid solution that is no worse. */
  | { readonly is: 'kept'; readonly existing: Solution }
  /** Only the user may decide to replace the file. */
  | { readonly is: 'contested'; readonly because: 'unsaved' | 'theirs' }
  | { readonly is: 'failed'; readonly reason: string };

/** What we wrote, oldest first, each as a hash of its place and content. Any other version reads as empty. */
interface Ledger {
  readonly version: 1;
  readonly marks: readonly string[];
}

const LEDGER_KEY = 'writtenSolutions';
/** About 100 kB of saved state. A file that has been forgotten costs only a question. */
const LEDGER_LENGTH = 5000;

/** Writes solution files so that nothing of the user's is lost. It asks nothing and shows nothing. */
export class SolutionFiles {
  constructor(
    private readonly analyst: Analyst,
    private readonly state: vscode.Memento,
  ) {}

  /** Writes a solution of `puzzle` unless the file has one as good, or is the user's and they have not `agreed`. */
  async save(uri: vscode.Uri, puzzle: Content, solution: Solution, agreed = false): Promise<Saving> {
    try {
      const saved = await readSaved(uri);
      const standing = saved && (await this.analyst.ask('judge', puzzle, saved));
      if (standing?.is === 'valid' && standing.solution.cost <= solution.cost) {
        return { is: 'kept', existing: standing.solution };
      }
      const isTheirs = saved && !this.marks().includes(await this.markOf(uri, saved));
      if (!agreed && openDocumentAt(uri)?.isDirty) return { is: 'contested', because: 'unsaved' };
      if (!agreed && isTheirs) return { is: 'contested', because: 'theirs' };
    } catch (error) {
      return { is: 'failed', reason: reasonFor(error) };
    }
    return this.overwrite(uri, solution);
  }

  /** Writes whatever the file holds. It is for a place that the user has just chosen. */
  async overwrite(uri: vscode.Uri, { text }: Solution): Promise<Saving> {
    try {
      await writeText(uri, text);
      const mark = await this.markOf(uri, text);
      const marks = [...this.marks().filter((other) => other !== mark), mark].slice(-LEDGER_LENGTH);
      void this.state.update(LEDGER_KEY, { version: 1, marks } satisfies Ledger);
      return { is: 'written' };
    } catch (error) {
      return { is: 'failed', reason: reasonFor(error) };
    }
  }

  private marks(): readonly string[] {
    const ledger = this.state.get<Partial<Ledger> | null>(LEDGER_KEY);
    return ledger?.version === 1 && Array.isArray(ledger.marks) ? ledger.marks : [];
  }

  private async markOf(uri: vscode.Uri, content: Content): Promise<string> {
    const fingerprint = await this.analyst.ask('fingerprint', content);
    return createHash('sha256').update(`${uri.toString()} ${fingerprint}`).digest('base64').slice(0, 16);
  }
}
