import { QUEUE_NAMES, type QueueName } from '../../../core/lake/queues';
import { LAKE_COLOURS, type Rgb } from '../../../core/puzzles/palette';
import { grouped } from '../../../words/numbers';
import { button, element, icon, setText } from '../../dom';
import type { Layer, Layers } from '../scene';
import { coordinatesOf } from '../wording';
import { LIT, MELTED_COLOURS } from './colours';
import { litQueueIn, queueLayer, SECOND_SWAN, swanIn } from './layers';
import { PagedList } from './paged-list';
import { PanelRow } from './panel-row';
import type { LakeScene } from './scene';

const CELLS_A_PAGE = 40;

/** The size of each of the four queues, and the cells of the one that is lit. */
export class QueueList {
  readonly #swanName = element('span');
  readonly #rows = QUEUE_NAMES.map((name) => this.#rowFor(name));
  readonly #cells = new PagedList('Cells in the queue', CELLS_A_PAGE);
  readonly #order = element('p', { class: 'quiet' });
  readonly #contents = element('div', { class: 'queue-cells' }, this.#order, this.#cells.root);
  readonly root: HTMLElement;

  constructor(private readonly onToggle: (layer: Layer) => void) {
    const swap = button('toggle swan', () => onToggle(SECOND_SWAN), this.#swanName, icon('arrow-swap'));
    swap.title = `Start from the other swan (${SECOND_SWAN.key.toUpperCase()})`;
    const rows = this.#rows.map(({ root }) => element('li', {}, root));
    this.root = element(
      'div',
      {},
      element('div', { class: 'heading' }, element('h2', {}, 'The four queues'), swap),
      element('ul', { class: 'entries', 'aria-label': 'The four queues' }, ...rows),
      this.#contents,
    );
  }

  show(scene: LakeScene, day: number, layers: Layers): void {
    const { queues, meeting } = scene.prepare();
    const [swan, lit] = [swanIn(layers), litQueueIn(layers)];
    setText(this.#swanName, swan === 0 ? 'First swan' : 'Second swan');
    const looks = looksOn(day, day < meeting.day ? 1 + swan : 3);
    for (const [at, name] of QUEUE_NAMES.entries()) {
      const [colour, note] = looks[name];
      const chip = { colour: name === lit ? LIT : colour, text: name === 'water' && day > 0 ? '•' : '' };
      const { root } = this.#rows[at].show({ chip, note, value: grouped(queues[swan][name].sizeOn(day)) });
      root.ariaPressed = String(name === lit);
    }
    this.#contents.hidden = !lit;
    if (!lit) return;
    const cells = queues[swan][lit].cellsOn(day);
    setText(this.#order, cells.length > 0 ? '(row, column), counted from 1' : 'This queue is empty.');
    this.#cells.show({
      basis: [queues[swan][lit], day],
      count: cells.length,
      itemAt: (index) => [coordinatesOf(cells[index], scene.columns)],
    });
  }

  #rowFor(name: QueueName): PanelRow {
    const layer = queueLayer(name);
    const node = button('entry', () => this.onToggle(layer));
    node.title = `${layer.description} (${layer.key.toUpperCase()})`;
    return new PanelRow(name, node);
  }
}

/** Each queue's colour on the board, and what it holds. `reach` picks among the colours of the swans. */
function looksOn(day: number, reach: number): Record<QueueName, [Rgb, string]> {
  const { water, thawing } = LAKE_COLOURS;
  return {
    water: day === 0 ? [water[0], 'all water, with the swans'] : [MELTED_COLOURS[0], 'just melted'],
    nextWater: [thawing[0], 'ice that melts next'],
    swan: [water[reach], 'newly reached'],
    nextSwan: [thawing[reach], 'ice that stops the swan'],
  };
}
