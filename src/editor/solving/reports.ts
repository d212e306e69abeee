import * as vscode from 'vscode';
import type { Finding, PuzzleDocument } from '../documents/puzzle-document';
import type { Notice } from '../notice';

/** How solving one file went. */
export interface Report extends Notice {
  /** What is in the way, worded for a table that already shows the name and the result. */
  readonly remark?: string;
  readonly finding?: Finding;
  readonly description?: string;
  readonly seconds?: number;
}

/** Each puzzle's last report. Tables listen, so that a row stays true wherever its remedy is taken. */
export class Reports {
  private readonly changed = new vscode.EventEmitter<PuzzleDocument>();
  readonly onDidChange = this.changed.event;

  private readonly latest = new WeakMap<PuzzleDocument, Report | undefined>();

  of(document: PuzzleDocument): Report | undefined {
    return this.latest.get(document);
  }

  set(document: PuzzleDocument, report: Report | undefined): void {
    this.latest.set(document, report);
    this.changed.fire(document);
  }

  /** Notes a later attempt to save a finding, unless another search has been reported since. */
  amend(document: PuzzleDocument, finding: Finding, attempt: Report): void {
    const last = this.of(document);
    if (last?.finding !== finding) return;
    this.set(document, { ...attempt, finding, description: last.description, seconds: last.seconds });
  }

  dispose(): void {
    this.changed.dispose();
  }
}
