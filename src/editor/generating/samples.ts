// The walkthrough's samples. They are files in the extension's storage, so they need no workspace, and their solutions
// are written beside them like any other.
import * as vscode from 'vscode';
import type { Setup } from '../../api/judge/setup';
import { USUAL_GRID, USUAL_LAKE } from '../../api/recipe';
import { t } from '../../words/language';
import { describeDesign } from '../../words/recipes';
import type { Analysis } from '../model/analysis';
import { setContext } from '../workbench/commands';
import { fileSystem } from '../workbench/file-system';
import type { Notice } from '../workbench/notice';

const SAMPLES = {
  grid: { name: 'sample-grid.csv', recipe: { ...USUAL_GRID, seed: 1 } },
  lake: { name: 'sample-lake.txt', recipe: { ...USUAL_LAKE, seed: 1 } },
};

type Kind = keyof typeof SAMPLES;

const PROGRAM = 'swans.mjs';

/** The walkthrough names the `kind`, and stays in view. The palette does not, so the user is asked. */
export class Samples {
  constructor(
    private readonly analysis: Analysis,
    private readonly storage: vscode.Uri,
    private readonly extension: vscode.Uri,
  ) {}

  async open(kind: unknown): Promise<void> {
    const chosen = isKind(kind) ? kind : await pickSample(['grid', 'lake']);
    if (!chosen) return;
    await vscode.window.showTextDocument(await this.fileOf(chosen), { viewColumn: columnFor(kind), preview: false });
  }

  async solve(kind: unknown, solve: (uri: vscode.Uri) => Promise<Notice | undefined>): Promise<Notice | undefined> {
    const chosen = isKind(kind) ? kind : await pickSample(['grid', 'lake', 'program']);
    if (!chosen) return undefined;
    if (chosen === 'program') return void (await vscode.commands.executeCommand('floodthaw.judgeSample'));
    const uri = await this.fileOf(chosen);
    await vscode.commands.executeCommand('vscode.openWith', uri, 'floodthaw.previewEditor', columnFor(kind));
    const notice = await solve(uri);
    setContext('solvedSample', kind); // ticks the walkthrough's step
    return notice;
  }

  /** The program is in JavaScript, which VS Code itself can run where Node is not installed. */
  async openProgram(): Promise<{ program: vscode.Uri; setup: Setup }> {
    const original = vscode.Uri.joinPath(this.extension, 'samples', PROGRAM);
    const uri = await this.stored(PROGRAM, () => vscode.workspace.fs.readFile(original));
    await vscode.window.showTextDocument(uri, { preview: false });
    return { program: uri, setup: { kind: 'lake' } };
  }

  private fileOf(kind: Kind): Promise<vscode.Uri> {
    const { name, recipe } = SAMPLES[kind];
    return this.stored(name, () => this.analysis.analyst.generate(recipe));
  }

  /** A sample that the user has edited stays as they left it. */
  private async stored(name: string, make: () => Thenable<Uint8Array>): Promise<vscode.Uri> {
    const folder = vscode.Uri.joinPath(this.storage, 'samples');
    const uri = vscode.Uri.joinPath(folder, name);
    const loaded = await fileSystem.load(uri);
    if ('content' in loaded ? loaded.content.length === 0 : loaded.isMissing) {
      await vscode.workspace.fs.createDirectory(folder);
      await fileSystem.write(uri, await make());
    }
    return uri;
  }
}

function columnFor(kind: unknown): vscode.ViewColumn {
  return kind ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active;
}

function isKind(kind: unknown): kind is Kind {
  return kind === 'grid' || kind === 'lake';
}

async function pickSample<Sample extends Kind | 'program'>(samples: Sample[]): Promise<Sample | undefined> {
  const items = samples.map((sample) => ({
    sample,
    label: t(`creating.${sample}`),
    description: isKind(sample) ? describeDesign(SAMPLES[sample].recipe) : t('creating.programDetail'),
  }));
  return (await vscode.window.showQuickPick(items, { placeHolder: t('creating.whichSample') }))?.sample;
}
