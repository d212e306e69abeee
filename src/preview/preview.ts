import { Board } from './board/board';
import { Chart } from './controls/chart';
import { Details } from './controls/details';
import { Header } from './controls/header';
import { bindKeys } from './controls/keys';
import { MoveStrip } from './controls/move-strip';
import { Notice } from './controls/notice';
import { Toolbar } from './controls/toolbar';
import { Transport } from './controls/transport';
import { element, setText } from './dom';
import { recall, remember, send } from './host';
import type { ShownSolution, ToPreview } from './messages';
import { Player } from './player';
import { ImageSaver } from './saving';
import { type Layer, type Layers, MOST_FLASHES_A_SECOND, type Scene, steadied } from './scene';
import { type Stage, stageFor } from './stage';
import { stepTitle } from './wording';

/** The page: it holds the scene, and keeps the board and every control showing the same step of it. */
export class Preview {
  readonly #player = new Player(recall(), {
    onStep: (step) => send({ type: 'stepped', step }),
    onChange: () => this.#onPlayerChange(),
  });
  readonly #board = new Board(recall().camera, {
    onCamera: (camera) => remember({ camera }),
    onCell: (cell) => send({ type: 'revealCell', cell }),
    onChange: () => this.#refresh(),
  });
  readonly #saver = new ImageSaver(
    () => this.#scene && { scene: this.#scene, step: this.#player.step, layers: this.#layers },
  );
  readonly #header = new Header();
  readonly #notice = new Notice();
  readonly #toolbar = new Toolbar(this.#board.viewport, this.#saver, (layer) => this.#toggle(layer));
  readonly #strip = new MoveStrip(this.#player);
  readonly #chart = new Chart(this.#player);
  readonly #transport = new Transport(this.#player);
  readonly #details = new Details();
  readonly #announcer = element('div', { class: 'unseen', role: 'status' });
  readonly #root = element(
    'main',
    { class: 'preview is-empty' },
    this.#header.root,
    this.#toolbar.root,
    element('div', { class: 'stage' }, this.#board.root, this.#notice.root, this.#saver.root),
    element('div', { class: 'timeline' }, this.#strip.root, this.#chart.root, this.#transport.root),
    this.#details.root,
    this.#announcer,
  );
  #stage?: Stage;
  #scene?: Scene;
  #studied?: Scene;
  #isRefreshDue = false;

  constructor(parent: HTMLElement) {
    parent.append(this.#root);
    bindKeys(this.#player, this.#board.viewport, (key) => {
      const layer = this.#scene?.layers.find((layer) => layer.key === key);
      return layer && (() => this.#toggle(layer));
    });
  }

  receive(message: ToPreview): void {
    switch (message.type) {
      case 'file':
        remember({ uri: message.uri });
        return this.#header.update({ name: message.name });
      case 'puzzle':
        this.#stage = stageFor(message.picture);
        this.#header.update({ description: message.description });
        return this.#show(message.solution);
      case 'solution':
        return this.#show(message.solution);
      case 'problem':
        this.#header.update({ hasProblem: message.problem !== undefined });
        return this.#notice.show(message.problem);
      case 'search':
        return this.#header.update({ progress: message.progress });
      case 'cursor':
        return this.#board.markCursor(message.cell);
      case 'showStep':
        return this.#player.follow(message.step);
    }
  }

  get #layers(): Layers {
    const layers = this.#scene?.layers.filter(({ id, isOnAtFirst }) => recall().layers[id] ?? isOnAtFirst);
    return new Set(layers?.map(({ id }) => id));
  }

  #toggle({ id }: Layer): void {
    remember({ layers: { ...recall().layers, [id]: !this.#layers.has(id) } });
    this.#refresh();
  }

  #onPlayerChange(): void {
    if (this.#scene) remember({ step: this.#player.step, speed: this.#player.speed });
    this.#refresh();
  }

  #show(solution?: ShownSolution): void {
    if (!this.#stage) return;
    this.#scene = this.#stage(solution);
    this.#player.lastStep = this.#scene.lastStep;
    this.#root.classList.remove('is-empty');
    this.#root.classList.toggle('is-stale', solution?.isStale === true && solution.moves !== undefined);
    this.#header.update({ solution });
    this.#refresh();
  }

  /** However much changes between two frames, the page is drawn once. */
  #refresh(): void {
    if (this.#isRefreshDue) return;
    this.#isRefreshDue = true;
    requestAnimationFrame(() => {
      this.#isRefreshDue = false;
      if (this.#scene) this.#render(this.#scene);
    });
  }

  #render(scene: Scene): void {
    // The first picture does not wait for the study. Later ones do, so that nothing flickers during an edit.
    if (this.#studied) this.#study(scene);
    else setTimeout(() => this.#studyFirst());
    const layers = this.#layers;
    this.#toolbar.showLayers(scene.layers, layers);
    this.#transport.show(scene);
    if (this.#studied) this.#showFacts(scene, layers);
    const { step, isPlaying, stepsASecond } = this.#player;
    this.#board.draw(scene, step, isPlaying && stepsASecond > MOST_FLASHES_A_SECOND ? steadied(layers) : layers);
    this.#toolbar.showZoom();
  }

  #studyFirst(): void {
    if (this.#scene) this.#study(this.#scene);
    this.#refresh();
  }

  #study(scene: Scene): void {
    if (scene === this.#studied) return;
    scene.study();
    this.#studied = scene;
    const outline = scene.outline();
    this.#header.update({ verdict: outline.verdict });
    this.#chart.plot(scene, outline);
    this.#strip.load(outline);
  }

  #showFacts(scene: Scene, layers: Layers): void {
    const { step, isPlaying } = this.#player;
    const facts = scene.factsAt(step, layers);
    this.#strip.show();
    this.#chart.show(stepTitle(scene, step));
    this.#details.show(scene, facts, layers);
    // Playback is faster than speech, so it is announced where it stops.
    if (!isPlaying) setText(this.#announcer, `${stepTitle(scene, step)}. ${facts.sentence}`);
  }
}
