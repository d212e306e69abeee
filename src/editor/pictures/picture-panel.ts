// Read Grid from Picture. The page decodes the picture and finds the board. This only brings it files, and opens its result.
import * as vscode from 'vscode';
import { FromPicture, type ToPicture } from '../../webview/picture/messages';
import { t } from '../../words/language';
import { say } from '../../words/say';
import { nameOf } from '../model/uris';
import { fileSystem } from '../workbench/file-system';
import { listenToPage, loadPage } from '../workbench/page';
import { savingFolder } from '../workbench/places';
import { openUntitled } from '../workbench/untitled';

const VIEW_TYPE = 'floodthaw.picture';
const EXTENSIONS = ['png', 'jpg', 'jpeg'];

export function hasPictureName({ path }: vscode.Uri): boolean {
  return EXTENSIONS.some((extension) => path.toLowerCase().endsWith(`.${extension}`));
}

export class PicturePanels {
  private readonly serializer = vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
    deserializeWebviewPanel: async (panel) => this.attach(panel),
  });

  constructor(
    private readonly showSolved: (grid: vscode.Uri) => Promise<void>,
    private readonly extension: vscode.Uri,
    private readonly log: vscode.LogOutputChannel,
  ) {}

  /** Without a file, the page waits for a picture to be pasted or dropped. */
  open(file?: vscode.Uri): void {
    this.attach(vscode.window.createWebviewPanel(VIEW_TYPE, t('pictures.title'), vscode.ViewColumn.Active), file);
  }

  /** The panels are left open, so that VS Code can bring them back. */
  dispose(): void {
    this.serializer.dispose();
  }

  private attach(panel: vscode.WebviewPanel, file?: vscode.Uri): void {
    new PicturePanel(panel, file, this.showSolved, this.extension, this.log);
  }
}

class PicturePanel {
  private isClosed = false;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private file: vscode.Uri | undefined,
    private readonly showSolved: (grid: vscode.Uri) => Promise<void>,
    extension: vscode.Uri,
    log: vscode.LogOutputChannel,
  ) {
    this.panel.iconPath = vscode.Uri.joinPath(extension, 'media/icon.svg');
    const listener = listenToPage(this.panel.webview, FromPicture, log, (message) => this.act(message));
    this.panel.onDidDispose(() => {
      this.isClosed = true;
      listener.dispose();
    });
    loadPage(this.panel.webview, vscode.Uri.joinPath(extension, 'dist'), 'picture');
  }

  private act(message: FromPicture): Promise<void> {
    switch (message.type) {
      case 'ready':
        return this.show(this.file);
      case 'choose':
        return this.choose();
      case 'dropped':
        return this.show(vscode.Uri.parse(message.uri));
      case 'received':
        return this.show(undefined);
      case 'solve':
        return openBoard(message).then(this.showSolved);
    }
  }

  private async choose(): Promise<void> {
    const [file] =
      (await vscode.window.showOpenDialog({
        title: t('pictures.dialogTitle'),
        defaultUri: savingFolder(this.file),
        filters: { [t('pictures.fileKind')]: EXTENSIONS },
      })) ?? [];
    if (file && !this.isClosed) await this.show(file);
  }

  private async show(file: vscode.Uri | undefined): Promise<void> {
    this.file = file;
    this.panel.title = file ? t('pictures.titleFor', { name: nameOf(file) }) : t('pictures.title');
    const loaded = file && (await fileSystem.load(file));
    if (!loaded || this.isClosed || this.file !== file) return;
    // A copy owns its whole buffer, which is what a page is sent.
    const news: ToPicture =
      'problem' in loaded
        ? { type: 'refusal', reason: say(loaded.problem.message) }
        : { type: 'picture', bytes: new Uint8Array(loaded.content as Uint8Array) };
    await this.panel.webview.postMessage(news);
  }
}

function openBoard({ csv, rows, columns, colours }: Extract<FromPicture, { type: 'solve' }>): Promise<vscode.Uri> {
  return openUntitled({ kind: 'grid', rows, columns, colours }, csv);
}
