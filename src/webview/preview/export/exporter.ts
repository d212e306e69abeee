import { grouped } from '../../../words/numbers';
import { button, element, setText } from '../../dom';
import type { MenuItem } from '../controls/menu';
import type { FloodHistory } from '../flood/history';
import { FloodScene } from '../flood/scene';
import { send } from '../host';
import { MOST_FLASHES_A_SECOND, steadied } from '../scene';
import { graphAsDot, MOST_DOT_REGIONS, treeAsDot } from './dot';
import { ImageLayout, type View } from './image-layout';
import { GIF_LIMITS, PNG_LIMITS } from './image-plan';
import { frameTime, gifOf, pngOf, stepsToShow } from './images';

/** Makes files of what is on screen, for the editor to save. Its root shows the progress, or why there is no file. */
export class Exporter {
  readonly #text = element('span');
  readonly #bar = element('progress', { max: '1', 'aria-label': 'Frames drawn' });
  readonly #dismiss = button('link', () => this.#close());
  readonly root = element('div', { class: 'toast', role: 'status', hidden: '' }, this.#text, this.#bar, this.#dismiss);
  #recording?: AbortController;

  constructor(private readonly currentView: () => View | undefined) {}

  menuItems(): MenuItem[] {
    // Playback goes on while the menu is open, so the view is taken when an item is chosen.
    const item = (label: string, save: (view: View) => Promise<void> | void): MenuItem => ({
      label,
      run: () => void this.#run(save),
    });
    const images = [
      item('Save frame as PNG', (view) => this.#savePng(view)),
      item('Save run as GIF', (view) => this.#saveGif(view)),
    ];
    const scene = this.currentView()?.scene;
    if (!(scene instanceof FloodScene)) return images;
    const graph = item('Save graph as DOT', (view) => this.#saveDot('graph', view));
    const tree = item('Save tree as DOT', (view) => this.#saveDot('tree', view));
    return [...images, graph, tree];
  }

  async #run(save: (view: View) => Promise<void> | void): Promise<void> {
    const view = this.currentView();
    if (!view || this.#recording) return;
    this.#close();
    try {
      await save(view);
    } catch (error) {
      this.#tell(`The file could not be made: ${error instanceof Error ? error.message : String(error)}`);
    }
  }

  async #savePng(view: View): Promise<void> {
    const { scene, step, layers } = view;
    // A large graph takes seconds to draw, so the page first shows why it is still.
    this.#tell('Making the PNG…');
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const layout = new ImageLayout(view, PNG_LIMITS);
    const { note } = scene.factsAt(step, layers);
    const { width, height, drawStep } = layout.captioned([...(note ? [note] : []), ...layout.shortfalls]);
    const canvas = Object.assign(element('canvas'), { width, height });
    drawStep(canvas.getContext('2d')!, step);
    const bytes = new Uint8Array(await pngOf(canvas));
    send({ type: 'saveImage', format: 'png', bytes, step, remark: remarkOn(layout, layout.shortfalls) });
    this.#close();
  }

  async #saveGif(view: View): Promise<void> {
    const { lastStep } = view.scene;
    const wouldFlash = frameTime(lastStep + 1) < 1000 / MOST_FLASHES_A_SECOND;
    const layers = wouldFlash ? steadied(view.layers) : view.layers;
    const layout = new ImageLayout({ ...view, layers }, GIF_LIMITS);
    const steps = stepsToShow(lastStep, layout.width * layout.boardHeight);
    const sampling = `It shows ${steps.length} of the ${grouped(lastStep + 1)} steps, evenly spread.`;
    const shortfalls = [...layout.shortfalls, ...(steps.length <= lastStep ? [sampling] : [])];
    const { signal } = (this.#recording = new AbortController());
    this.#open('Making the GIF…', 'Cancel');
    try {
      const onProgress = (share: number): void => void (this.#bar.value = share);
      const bytes = new Uint8Array(await gifOf({ ...layout.captioned(shortfalls), steps, onProgress, signal }));
      if (!signal.aborted) send({ type: 'saveImage', format: 'gif', bytes, remark: remarkOn(layout, shortfalls) });
      this.#close();
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.#recording = undefined;
    }
  }

  #saveDot(format: 'graph' | 'tree', { scene, step }: View): void {
    if (!(scene instanceof FloodScene)) return;
    const refusal = whyNoDot(format, scene.history);
    if (refusal) return this.#tell(refusal);
    const text = format === 'graph' ? graphAsDot(scene.history, step) : treeAsDot(scene.history);
    const bytes = new TextEncoder().encode(text);
    send({ type: 'saveImage', format, bytes, step: format === 'graph' ? step : undefined });
  }

  #tell(text: string): void {
    this.#open(text, 'Close');
    this.#bar.hidden = true;
  }

  #open(text: string, action: string): void {
    setText(this.#text, text);
    setText(this.#dismiss, action);
    this.#bar.value = 0;
    this.root.hidden = this.#bar.hidden = false;
  }

  #close(): void {
    this.#recording?.abort();
    this.root.hidden = true;
  }
}

function remarkOn(layout: ImageLayout, shortfalls: readonly string[]): string {
  return [...shortfalls, ...(layout.leavesOutDetails ? ['Zoom in to save a part in more detail.'] : [])].join(' ');
}

function whyNoDot(format: 'graph' | 'tree', { model, moves }: FloodHistory): string | undefined {
  const { regionCount } = model.regions;
  if (regionCount > MOST_DOT_REGIONS) {
    return `The grid has ${grouped(regionCount)} regions, and a DOT file takes at most ${grouped(MOST_DOT_REGIONS)}.`;
  }
  const needsMoves = format === 'tree' && moves.length === 0 && regionCount > 1;
  return needsMoves ? 'A tree needs moves. Solve the grid, or play it yourself.' : undefined;
}
