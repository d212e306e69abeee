import { Fragment, type VNode } from 'preact';
import { LAKE_COLOURS } from '../../../../core/puzzles/palette';
import { placeOf } from '../../../../core/puzzles/place';
import { t } from '../../../../words/language';
import { grouped } from '../../../../words/numbers';
import { describePlace } from '../../../../words/place';
import { barStyle } from '../../chip';
import type { Layer } from '../../layer';
import type { LakeView } from '../layer';
import { swanIn } from '../layers/queues';
import { lakeLegend } from '../legend';
import { QueueList } from './queue-list';
import { Row } from './row';

/** What is shown of a lake's day below its figures: the queues, the layers' parts, the work, the meeting and the legend. */
export function LakePanel({ view, toggle }: { view: LakeView; toggle: (layer: Layer) => void }): VNode {
  return (
    <div class="lake-panel">
      <QueueList view={view} toggle={toggle} />
      {view.layers.map((layer) => (
        <Fragment key={layer.id}>{layer.section?.(view)}</Fragment>
      ))}
      <Work {...view} />
      {view.day >= view.history.meeting.day && <Meeting {...view} />}
      <details>
        <summary>{t('lake.legend')}</summary>
        <ul class="entries">
          {lakeLegend(view).keys.map(({ chip, text }) => (
            <li class="entry">
              <Row name={text} chip={chip} />
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}

function Work(view: LakeView): VNode {
  const { day, history } = view;
  const { rescanning, queues } = history.work[swanIn(view)](day);
  const colour = LAKE_COLOURS.water[3];
  return (
    <div>
      <h2>{t(day > history.meeting.day ? 'queues.workInAll' : 'queues.workSoFar')}</h2>
      <div class="entries work">
        <div class="entry" title={t('queues.rescanningTip')} style={barStyle(colour, 1)}>
          <Row name={t('queues.rescanning')} value={grouped(rescanning)} />
        </div>
        <div class="entry" title={t('queues.fourQueuesTip')} style={barStyle(colour, queues / rescanning)}>
          <Row name={t('queues.fourQueues')} value={grouped(queues)} />
        </div>
      </div>
    </div>
  );
}

function Meeting({ lake, history: { meeting, route, routePassesMeetingCell } }: LakeView): VNode {
  const colour = LAKE_COLOURS.route;
  const place = describePlace(placeOf(meeting.cell, lake.columns));
  return (
    <div class="entries">
      <div class="entry">
        <Row
          name={t('lake.route')}
          chip={{ colour, text: '' }}
          note={t('lake.routeDay', { day: meeting.day })}
          value={t('lake.routeLength', { cells: route.length })}
        />
      </div>
      {meeting.day > 0 && (
        <div class="entry" title={t('lake.meetingTip')}>
          <Row
            name={t('lake.meeting')}
            chip={{ colour, text: '★' }}
            note={routePassesMeetingCell ? place : t('lake.offRoute', { place })}
          />
        </div>
      )}
    </div>
  );
}
