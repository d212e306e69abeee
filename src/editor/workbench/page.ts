import { safeParse, type GenericSchema } from 'valibot';
import * as vscode from 'vscode';
import { language, t } from '../../words/language';
import { notify, type Notice } from './notice';

type Page = 'picture' | 'preview' | 'results';

/**
 * Gives a webview one of our pages. It may load our own script, styles and icon font, and nothing else.
 * A page that has no state of its own starts from `state`.
 */
export function loadPage(webview: vscode.Webview, dist: vscode.Uri, page: Page, state?: unknown): void {
  const address = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(dist, file)).toString();
  const nonce = crypto.randomUUID();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${webview.cspSource}`,
    `font-src ${webview.cspSource}`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [dist] };
  webview.html = `<!doctype html>
<html lang="${language()}">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="state" content="${escaped(JSON.stringify(state ?? null))}">
    <title>${escaped(t('editor.pageTitle', { page }))}</title>
    <link rel="stylesheet" href="${address(`${page}.css`)}">
    <script defer nonce="${nonce}" src="${address(`words.${language()}.js`)}"></script>
    <script defer nonce="${nonce}" src="${address(`${page}.js`)}"></script>
  </head>
  <body></body>
</html>`;
}

/** Does what a page asks, and shows what comes of it. A message that does not fit the `schema` is dropped. */
export function listenToPage<Message>(
  webview: vscode.Webview,
  schema: GenericSchema<unknown, Message>,
  log: vscode.LogOutputChannel,
  act: (message: Message) => Promise<Notice | void>,
): vscode.Disposable {
  return webview.onDidReceiveMessage((data) => {
    const { success, output } = safeParse(schema, data);
    if (success) notify(log, act(output));
    else log.warn(t('editor.unknownMessage'));
  });
}

function escaped(text: string): string {
  return text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
}
