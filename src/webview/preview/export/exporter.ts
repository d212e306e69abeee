// Makes files of what is on screen, for the editor to save.
import { signal } from '@preact/signals';
import { t } from '../../../words/language';
import { paragraph } from '../../../words/paragraph';
import type { MenuItem } from '../controls/menu-item';
import { MOST_FLASHES_A_SECOND, steadied } from '../layer';
import { game } from '../play/play-mode';
import type { SceneFile } from '../scene';
import { send } from '../store/host';
import { isStale, layers, scene, step } from '../store/shown';
import { viewport } from '../store/viewport';
import { ImageLayout, type View } from './image-layout';
import { GIF_LIMITS, PNG_LIMITS } from './image-plan';
import { frameTime, gifOf, pngOf, stepsToShow } from './images';

/** What is being made, or why there is no file. `progress` is from 0 to 1. */
export const exportNews = signal<{ readonly text: string; readonly progress?: number }>();

let recording: AbortController | undefined;

export function exportItems(): MenuItem[] {
  const files = scene.value?.files ?? [];
  return [
    { label: t('images.markdown'), description: t('images.markdownTip'), run: copyMarkdown },
    { label: t('images.savePng'), run: () => void make(savePng) },
    { label: t('images.saveGif'), run: () => void make(saveGif) },
    ...files.map((file) => ({ label: file.label, run: () => void make((view) => saveFile(file, view)) })),
  ];
}

export function dismissExport(): void {
  recording?.abort();
  exportNews.value = undefined;
}

/** A game is copied whole, whichever step is on show. */
function copyMarkdown(): void {
  const played = game.value && [...game.value.moveList.moves];
  send({ type: 'copyMarkdown', played, ...scene.value?.traceOptions?.(layers.value) });
}

/** Playback goes on while the menu is open, so the view is taken when an item is chosen. */
async function make(save: (view: View) => Promise<void> | void): Promise<void> {
  if (!scene.value || recording) return;
  dismissExport();
  const warning = isStale.value ? t('images.stale') : undefined;
  try {
    await save({ scene: scene.value, step: step.value, layers: layers.value, area: viewport.area, warning });
  } catch (error) {
    exportNews.value = { text: t('images.failed', { cause: error instanceof Error ? error.message : String(error) }) };
  }
}

async function savePng(view: View): Promise<void> {
  const { scene, step, layers } = view;
  // A large graph takes seconds to draw, so the page first shows why it is still.
  exportNews.value = { text: t('images.makingPng') };
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const layout = new ImageLayout(view, PNG_LIMITS);
  const { note } = scene.factsAt(step, layers);
  const { width, height, drawStep } = layout.captioned([...(note ? [note] : []), ...layout.shortfalls]);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  drawStep(canvas.getContext('2d')!, step);
  const bytes = new Uint8Array(await pngOf(canvas));
  send({ type: 'saveImage', format: 'png', bytes, step, remark: remarkOn(layout, layout.shortfalls) });
  dismissExport();
}

async function saveGif(view: View): Promise<void> {
  const { lastStep } = view.scene;
  const wouldFlash = frameTime(lastStep + 1) < 1000 / MOST_FLASHES_A_SECOND;
  const layout = new ImageLayout({ ...view, layers: wouldFlash ? steadied(view.layers) : view.layers }, GIF_LIMITS);
  const steps = stepsToShow(lastStep, layout.width * layout.boardHeight);
  const sampling = steps.length <= lastStep ? [t('images.sampled', { frames: steps.length, steps: lastStep + 1 })] : [];
  const shortfalls = [...layout.shortfalls, ...sampling];
  const { signal } = (recording = new AbortController());
  const onProgress = (progress: number): void => void (exportNews.value = { text: t('images.makingGif'), progress });
  onProgress(0);
  try {
    const bytes = new Uint8Array(await gifOf({ ...layout.captioned(shortfalls), steps, onProgress, signal }));
    if (!signal.aborted) send({ type: 'saveImage', format: 'gif', bytes, remark: remarkOn(layout, shortfalls) });
    dismissExport();
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    recording = undefined;
  }
}

function saveFile(file: SceneFile, { step, warning }: View): void {
  const made = file.make(step, warning);
  if ('refusal' in made) exportNews.value = { text: made.refusal };
  else send({ type: 'saveImage', format: file.format, bytes: new TextEncoder().encode(made.text), step: made.step });
}

function remarkOn(layout: ImageLayout, shortfalls: readonly string[]): string {
  return paragraph([...shortfalls, layout.leavesOutDetails ? t('images.zoomIn') : undefined]);
}
