import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { t } from '../../../words/language';

/** A solution to animate, with a frame for each of `steps`. */
export interface GifSource {
  readonly width: number;
  readonly height: number;
  readonly steps: readonly number[];
  drawStep(context: CanvasRenderingContext2D, step: number): void;
  onProgress(share: number): void;
  readonly signal?: AbortSignal;
}

/** Between them, these bound the time, the memory and the file, however many steps there are. */
const MOST_FRAMES = 200;
const MOST_PIXELS = 100_000_000;

// In milliseconds.
const RUN_TIME = 10_000;
const LONGEST_FRAME = 600;
const LAST_FRAME = 2500;

/** The way of disposing of a GIF's frame that leaves it to show through the next. */
const KEEP_FRAME = 1;

export async function pngOf(canvas: HTMLCanvasElement): Promise<Uint8Array> {
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/png'));
  if (!blob) throw new Error(t('images.noPng', { width: canvas.width, height: canvas.height }));
  return new Uint8Array(await blob.arrayBuffer());
}

/** A looping animation. It rejects with the signal's reason once that is aborted. */
export async function gifOf(source: GifSource): Promise<Uint8Array> {
  const context = blankContext(source.width, source.height);
  const { width, height } = context.canvas;
  const { steps } = source;
  const delay = frameTime(steps.length);
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (const [frame, step] of steps.entries()) {
    await new Promise((resolve) => setTimeout(resolve));
    source.signal?.throwIfAborted();
    context.save();
    source.drawStep(context, step);
    context.restore();
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    const { indices, palette } = changesIn(pixels, before);
    gif.writeFrame(indices, width, height, {
      palette,
      delay: step === steps.at(-1) ? LAST_FRAME : delay,
      transparent: before !== undefined,
      transparentIndex: palette.length - 1,
      dispose: KEEP_FRAME,
    });
    before = pixels;
    source.onProgress((frame + 1) / steps.length);
  }
  gif.finish();
  return gif.bytes();
}

/** In milliseconds, for a GIF of this many frames. */
export function frameTime(frames: number): number {
  return Math.min(LONGEST_FRAME, RUN_TIME / frames);
}

function blankContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error(t('images.noGif', { width, height }));
  return context;
}

/** Every step, or as many as fit, evenly spread from the first to the last. */
export function stepsToShow(lastStep: number, pixels: number): number[] {
  const length = Math.min(lastStep + 1, MOST_FRAMES, Math.max(2, Math.floor(MOST_PIXELS / pixels)));
  return Array.from({ length }, (_, frame) => frame && Math.round((frame * lastStep) / (length - 1)));
}

/**
 * Only the pixels that changed get a colour, and the rest the palette's last entry, which is transparent. That keeps the
 * file small, and still parts of the picture from flickering between palettes.
 */
function changesIn(pixels: Uint32Array, before?: Uint32Array): { indices: Uint8Array; palette: number[][] } {
  const places: number[] = [];
  for (let place = 0; place < pixels.length; place++) if (pixels[place] !== before?.[place]) places.push(place);
  const changed = new Uint8Array(new Uint32Array(places).map((place) => pixels[place]).buffer);
  const colours = places.length > 0 ? quantize(changed, 255) : [[0, 0, 0]];
  const indices = new Uint8Array(pixels.length).fill(colours.length);
  applyPalette(changed, colours).forEach((index, i) => (indices[places[i]] = index));
  return { indices, palette: [...colours, [0, 0, 0]] };
}
