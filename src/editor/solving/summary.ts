import * as vscode from 'vscode';
import type { Notice } from '../notice';

/** How solving one file went. */
export interface Report extends Notice {
  readonly isSolved: boolean;
}

/** One notice for many files. It tells of the first trouble, and leads to every file's own notice and its buttons. */
export function summarise(reports: readonly Report[]): Notice {
  const solved = reports.filter(({ isSolved }) => isSolved).length;
  const troubles = reports.filter(({ severity }) => severity !== 'info');
  const sentences = [
    solved === reports.length ? `Solved ${solved} puzzles.` : `Solved ${solved} of ${reports.length} files.`,
  ];
  if (troubles.length > 0) sentences.push(troubles[0].message);
  if (troubles.length > 1) sentences.push(`${troubles.length} files need attention.`);
  return {
    severity: troubles.length > 0 ? 'warning' : 'info',
    message: sentences.join(' '),
    actions: [{ title: 'Show Results', run: () => pick([...new Set([...troubles, ...reports])]) }],
  };
}

async function pick(reports: readonly Report[]): Promise<Notice | undefined> {
  const items = reports.map((report) => ({
    label: report.message.replaceAll('$(', '\\$('), // or a file's name could draw an icon
    iconPath: new vscode.ThemeIcon(report.severity === 'info' && report.isSolved ? 'check' : report.severity),
    report,
  }));
  return (await vscode.window.showQuickPick(items, { placeHolder: 'Choose a result to act on it' }))?.report;
}
