import '../language';
import '../theme.css';
import './picture.css';
import { computed, effect, signal } from '@preact/signals';
import { render } from 'preact';
import { safeParse } from 'valibot';
import { FILE_TOO_LARGE, MOST_BYTES } from '../../core/formats/limits';
import { say } from '../../words/say';
import { decodePicture, encodeRaster } from './browser-codec';
import { Draft } from './draft';
import { Kept } from './kept';
import { ToPicture, type FromPicture } from './messages';
import { Page, type Content } from './page';

declare function acquireVsCodeApi(): {
  postMessage(message: FromPicture): void;
  getState(): unknown;
  setState(state: Kept | null): void;
};

const vscode = acquireVsCodeApi();
const content = signal<Content>({ is: 'empty' });

async function show(bytes: Promise<ArrayBuffer> | Uint8Array, work?: Kept['work']): Promise<void> {
  const reading = (content.value = { is: 'reading' });
  const raster = await decodePicture(new Uint8Array(await bytes));
  // Another picture may have come meanwhile.
  if (content.value !== reading) return;
  content.value =
    'error' in raster ? { is: 'refused', reason: say(raster.error) } : { is: 'read', draft: new Draft(raster, work) };
}

function receive(file: File): void {
  vscode.postMessage({ type: 'received' });
  if (file.size > MOST_BYTES) content.value = { is: 'refused', reason: say(FILE_TOO_LARGE.message) };
  else void show(file.arrayBuffer());
}

window.addEventListener('message', ({ data }) => {
  const { success, output } = safeParse(ToPicture, data);
  if (!success) return;
  if (output.type === 'picture') void show(output.bytes);
  else content.value = { is: 'refused', reason: output.reason };
});

document.addEventListener('paste', ({ clipboardData }) => {
  if (clipboardData?.files.length) receive(clipboardData.files[0]);
});

// Unless the page claims a drag, VS Code opens the file itself.
for (const type of ['dragenter', 'dragover', 'drop'])
  document.addEventListener(type, (event) => event.preventDefault());

document.addEventListener('drop', ({ dataTransfer }) => {
  const uri = dataTransfer?.getData('text/uri-list').split(/\r?\n/)[0];
  if (dataTransfer?.files.length) receive(dataTransfer.files[0]);
  else if (uri) vscode.postMessage({ type: 'dropped', uri });
});

render(<Page content={content} post={(message) => vscode.postMessage(message)} />, document.body);
const kept = safeParse(Kept, vscode.getState());
if (kept.success)
  void show(
    Uint8Array.from(atob(kept.output.picture), (byte) => byte.charCodeAt(0)),
    kept.output.work,
  );
else vscode.postMessage({ type: 'ready' });

const draft = computed(() => (content.value.is === 'read' ? content.value.draft : undefined));
const picture = computed(() => draft.value && encodeRaster(draft.value.raster));
effect(() => {
  if (content.value.is === 'reading') return;
  vscode.setState(draft.value ? { picture: picture.value!, work: draft.value.work } : null);
});
