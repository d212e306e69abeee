import type { VNode } from 'preact';
import { QUEUE_NAMES, type QueueName } from '../../../../core/lake/queues';
import { placeOf } from '../../../../core/puzzles/place';
import { t } from '../../../../words/language';
import { grouped } from '../../../../words/numbers';
import { Button, Icon, withShortcut } from '../../../controls';
import type { Layer } from '../../layer';
import { LIT, queueColours } from '../colours';
import { colouringIn, type LakeView } from '../layer';
import { QUEUE_LAYERS, queueIn, SECOND_SWAN, swanIn } from '../layers/queues';
import { REACH } from '../layers/reach';
import { PagedList } from './paged-list';
import { Row } from './row';

const CELLS_A_PAGE = 40;
/** Among the colours of the swans. */
const BOTH = 3;

/** The size of each of the four queues, and the cells of the one that is lit. */
export function QueueList({ view, toggle }: { view: LakeView; toggle: (layer: Layer) => void }): VNode {
  const { day, layers, history } = view;
  const swan = swanIn(view);
  const lit = QUEUE_NAMES.find((_, at) => layers.includes(QUEUE_LAYERS[at]));
  const colours = queueColours(day, day < history.meeting.day ? 1 + swan : BOTH, isMostlyShared(view) ? BOTH : 0);
  return (
    <div>
      <div class="heading">
        <h2>{t('queues.heading')}</h2>
        <Button
          class="toggle swan"
          title={withShortcut(t('queues.swapTip'), SECOND_SWAN.key.toUpperCase())}
          onPress={() => toggle(SECOND_SWAN)}
        >
          {t(swan === 0 ? 'queues.firstSwan' : 'queues.secondSwan')}
          <Icon name="arrow-swap" />
        </Button>
      </div>
      <ul class="entries" aria-label={t('queues.heading')}>
        {QUEUE_NAMES.map((name, at) => (
          <li>
            <Button
              class="entry"
              title={withShortcut(t(QUEUE_LAYERS[at].description), QUEUE_LAYERS[at].key.toUpperCase())}
              aria-pressed={name === lit}
              onPress={() => toggle(QUEUE_LAYERS[at])}
            >
              <Row
                name={name}
                chip={{ colour: name === lit ? LIT : colours[name], text: name === 'water' && day > 0 ? '•' : '' }}
                note={name === 'water' && day === 0 ? t('queues.firstWater') : t(`queues.${name}`)}
                value={grouped(queueIn(view, name).sizeOn(day))}
              />
            </Button>
          </li>
        ))}
      </ul>
      {lit && <QueueCells key={`${lit} ${swan} ${day}`} view={view} name={lit} />}
    </div>
  );
}

/** Whether the board shows most of the water in the colour of both swans. */
function isMostlyShared(view: LakeView): boolean {
  const { day, history } = view;
  if (day < history.meeting.day || colouringIn(view) !== REACH.colouring) return false;
  return 2 * queueIn(view, 'swan').sizeUpTo(day) >= queueIn(view, 'water').sizeUpTo(day);
}

function QueueCells({ view, name }: { view: LakeView; name: QueueName }): VNode {
  const cells = queueIn(view, name).cellsOn(view.day);
  const itemAt = (index: number): string => {
    const { row, column } = placeOf(cells[index], view.lake.columns);
    return `(${row}, ${column})`;
  };
  return (
    <div class="queue-cells">
      <p class="quiet">{t(cells.length > 0 ? 'queues.order' : 'queues.empty')}</p>
      <PagedList label={t('queues.cells')} count={cells.length} pageSize={CELLS_A_PAGE} itemAt={itemAt} />
    </div>
  );
}
