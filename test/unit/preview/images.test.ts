// Which frames a GIF gets. The UI tests decode real ones and check their pixels.
import { expect, test, vi } from 'vitest';
import { gifOf, stepsToShow } from '../../../src/webview/preview/export/images';

const blankCanvas = () => ({
  getContext() {
    const getImageData = (_x, _y, width, height) => ({ data: new Uint8ClampedArray(4 * width * height) });
    return { canvas: this, save() {}, restore() {}, getImageData };
  },
});
vi.stubGlobal('document', { createElement: blankCanvas });

async function record(lastStep: number) {
  const [steps, shares] = [[], []];
  const drawStep = (_context, step) => steps.push(step);
  await gifOf({
    width: 2,
    height: 2,
    steps: stepsToShow(lastStep, 4),
    drawStep,
    onProgress: (share) => shares.push(share),
  });
  return { steps, shares };
}

test('a short run shows every step', async () => {
  expect(await record(0)).toEqual({ steps: [0], shares: [1] });
  expect(await record(3)).toEqual({ steps: [0, 1, 2, 3], shares: [0.25, 0.5, 0.75, 1] });
});

test('a long run is sampled evenly, from its first step to its last', async () => {
  const { steps } = await record(199_000);
  expect(steps).toEqual(Array.from({ length: 200 }, (_, frame) => 1000 * frame));
});

test('cancelling is heard between frames', async () => {
  const controller = new AbortController();
  const drawStep = vi.fn(() => setTimeout(() => controller.abort(new Error('Cancelled'))));
  const run = { width: 2, height: 2, steps: [0, 1, 2], drawStep, onProgress() {}, signal: controller.signal };
  await expect(gifOf(run)).rejects.toThrow('Cancelled');
  expect(drawStep).toHaveBeenCalledOnce();
});
