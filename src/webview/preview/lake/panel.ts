import type { Merge } from '../../../core/lake/pools';
import { LAKE_COLOURS } from '../../../core/puzzles/palette';
import { counted, grouped } from '../../../words/numbers';
import { element, setText } from '../../dom';
import { chipElement } from '../chip';
import type { Layer, Layers, Scene } from '../scene';
import { coordinatesOf, rowAndColumnOf } from '../wording';
import { POOL_COLOURS } from './colours';
import { POOLS, swanIn } from './layers';
import { PagedList } from './paged-list';
import { QueueList } from './queue-list';
import { PanelRow } from './panel-row';
import { LakeScene } from './scene';

const MERGES_A_PAGE = 6;

/** What is shown of a lake's day below its figures: the merges, the queues, the work, the meeting and the legend. */
export class LakePanel {
  readonly #mergeHeading = element('h2');
  readonly #mergeList = new PagedList('Merges', MERGES_A_PAGE);
  readonly #merges = element('div', { class: 'merges' }, this.#mergeHeading, this.#mergeList.root);
  readonly #queues: QueueList;
  readonly #workHeading = element('h2');
  readonly #rescanning = new PanelRow('Rescanning');
  readonly #queueing = new PanelRow('Four queues');
  readonly #route = new PanelRow('Shortest route');
  readonly #meetingCell = new PanelRow('Meeting cell');
  readonly #meeting = element('div', { class: 'entries' }, this.#route.root, this.#meetingCell.root);
  readonly #legend = element('ul', { class: 'entries' });
  readonly root: HTMLElement;
  #legendOf?: { readonly scene: LakeScene; readonly ids: string };

  constructor(onToggle: (layer: Layer) => void) {
    this.#queues = new QueueList(onToggle);
    this.#rescanning.root.title = 'Each day, a new search from the swan and a scan of the whole lake for ice to melt';
    this.#queueing.root.title = 'Each cell of “water” and of “swan”, once';
    this.#meetingCell.root.title =
      'The cell that Solve writes in the solution file: it thaws on the meeting day, and both swans reach it. Others may do as well.';
    const bars = element('div', { class: 'entries work' }, this.#rescanning.root, this.#queueing.root);
    this.root = element(
      'div',
      { class: 'lake-panel', hidden: '' },
      this.#queues.root,
      this.#merges,
      element('div', {}, this.#workHeading, bars),
      this.#meeting,
      element('details', {}, element('summary', {}, 'Legend'), this.#legend),
    );
  }

  show(scene: Scene, day: number, layers: Layers): void {
    this.root.hidden = !(scene instanceof LakeScene);
    if (!(scene instanceof LakeScene)) return;
    this.#queues.show(scene, day, layers);
    this.#merges.hidden = !layers.has(POOLS.id);
    if (!this.#merges.hidden) this.#showMerges(scene, day);
    this.#showWork(scene, day, layers);
    this.#showMeeting(scene, day);
    this.#showLegend(scene, layers);
  }

  #showMerges(scene: LakeScene, day: number): void {
    const { pools } = scene.prepare();
    const count = pools.mergeCountOn(day);
    setText(this.#mergeHeading, `${count > 0 ? counted(count, 'merge') : 'No merges'} on this day`);
    const itemAt = (index: number): (Node | string)[] => describeMerge(pools.mergeOn(day, index), scene.columns);
    this.#mergeList.show({ basis: [scene, day], count, itemAt });
  }

  #showWork(scene: LakeScene, day: number, layers: Layers): void {
    const { work, meeting } = scene.prepare();
    const { rescanning, queues } = work[swanIn(layers)](day);
    setText(this.#workHeading, day > meeting.day ? 'Cells visited until they met' : 'Cells visited so far');
    this.#rescanning.show({ value: grouped(rescanning) }).showBar(1, LAKE_COLOURS.water[3]);
    this.#queueing.show({ value: grouped(queues) }).showBar(queues / rescanning, LAKE_COLOURS.water[3]);
  }

  #showMeeting(scene: LakeScene, day: number): void {
    const { meeting, route, routePassesMeetingCell } = scene.prepare();
    const colour = LAKE_COLOURS.route;
    this.#meeting.hidden = day < meeting.day;
    this.#meetingCell.root.hidden = meeting.day === 0;
    this.#route.show({
      chip: { colour, text: '' },
      note: `on day ${grouped(meeting.day)}`,
      value: counted(route.length, 'cell'),
    });
    const place = rowAndColumnOf(meeting.cell, scene.columns);
    const note = routePassesMeetingCell
      ? place
      : `${place}. The ice opens at several cells that day, and the route takes another.`;
    this.#meetingCell.show({ chip: { colour, text: '★' }, note });
  }

  #showLegend(scene: LakeScene, layers: Layers): void {
    const ids = [...layers].join();
    if (scene === this.#legendOf?.scene && ids === this.#legendOf.ids) return;
    this.#legendOf = { scene, ids };
    const rows = scene.legend(layers).keys.map(({ chip, text }) => new PanelRow(text).show({ chip }));
    this.#legend.replaceChildren(...rows.map(({ root }) => element('li', {}, root)));
  }
}

/** "Pool 5 joins 2 at (3, 4)" */
function describeMerge({ pool, into, cell }: Merge, columns: number): (Node | string)[] {
  return ['Pool ', poolChip(pool), ' joins ', poolChip(into), ` at ${coordinatesOf(cell, columns)}`];
}

function poolChip(pool: number): HTMLElement {
  return chipElement({ colour: POOL_COLOURS[pool % POOL_COLOURS.length], text: String(pool + 1) });
}
