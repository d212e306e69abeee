import type { VNode } from 'preact';
import type { Lake } from '../../../core/lake/lake';
import { QUEUE_NAMES } from '../../../core/lake/queues';
import { lastDayOf, type ThawDays, thawDays } from '../../../core/lake/thaw';
import { t } from '../../../words/language';
import { allOf, grouped } from '../../../words/numbers';
import { paragraph, sideBySide } from '../../../words/paragraph';
import { describeStep } from '../../../words/shown';
import type { Frame } from '../board/frame';
import type { Layer, Layers } from '../layer';
import type { Legend } from '../legend';
import type { Facts, Overview, Scene } from '../scene';
import { drawLake } from './draw';
import { type FullHistory, fullHistory } from './history';
import type { LakeView, ThawView } from './layer';
import { HEAT } from './layers/heat';
import { MELTING } from './layers/melting';
import { POOLS } from './layers/pools';
import { QUEUE_LAYERS, queueIn, SECOND_SWAN, swanIn } from './layers/queues';
import { REACH } from './layers/reach';
import { ROUTE } from './layers/route';
import { lakeLegend } from './legend';
import { LakePanel } from './panel/panel';

/** Each is drawn over those before it. */
export const LAKE_LAYERS = [HEAT, MELTING, ...QUEUE_LAYERS, POOLS, REACH, ROUTE, SECOND_SWAN];

export class LakeScene implements Scene {
  readonly rows: number;
  readonly columns: number;
  readonly lastStep: number;
  readonly layers = LAKE_LAYERS;
  readonly files = [];
  readonly #thaw: ThawDays;
  #history?: FullHistory;

  constructor(private readonly lake: Lake) {
    ({ rows: this.rows, columns: this.columns } = lake);
    this.#thaw = thawDays(lake);
    this.lastStep = lastDayOf(this.#thaw);
  }

  titleAt(day: number): string {
    return describeStep('lake', day, this.lastStep);
  }

  positionAt(day: number): { text: string; remark: string } {
    return { text: t('lake.day', { day }), remark: t('solving.lastThaw', { day: this.lastStep }) };
  }

  traceOptions(layers: Layers): { swan: number } {
    return { swan: swanIn(this.#thawOn(0, layers)) };
  }

  prepare(): FullHistory {
    return (this.#history ??= fullHistory(this.lake, this.#thaw));
  }

  draw(frame: Frame, day: number, layers: Layers): void {
    drawLake(frame, this.#thawOn(day, layers));
  }

  legend(layers: Layers): Legend {
    return lakeLegend(this.#viewOn(0, layers));
  }

  overview(): Overview {
    const { meeting, iceLeft } = this.prepare();
    return {
      fallbackSummary: t('solving.meetingDay', { day: meeting.day }),
      milestone: { step: meeting.day, label: t('lake.milestone') },
      progressTitle: t('lake.progress'),
      progressAt: (day) => (iceLeft[0] > 0 ? 1 - iceLeft[day] / iceLeft[0] : 1),
    };
  }

  factsAt(day: number, layers: Layers): Facts {
    const view = this.#viewOn(day, layers);
    const { pools, iceLeft, meeting } = view.history;
    const swans = day === meeting.day ? t('lake.meet') : t(day > meeting.day ? 'lake.together' : 'lake.apart');
    return {
      sentence: paragraph([
        day === meeting.day ? t('lake.theyMeet') : undefined,
        t('lake.state', { pools: pools.counts[day], ice: iceLeft[day] }),
        ...view.layers.map((layer) => layer.sentence?.(view)),
      ]),
      figures: [
        { label: t('lake.pools'), value: grouped(pools.counts[day]) },
        { label: t('lake.iceLeft'), value: grouped(iceLeft[day]) },
        { label: t('lake.swans'), value: swans },
      ],
      entries: [],
    };
  }

  panelAt(day: number, layers: Layers, toggle: (layer: Layer) => void): VNode {
    return <LakePanel view={this.#viewOn(day, layers)} toggle={toggle} />;
  }

  describeCell(cell: number, day: number, layers: Layers): string {
    const view = this.#viewOn(day, layers);
    const thawDay = this.#thaw[cell];
    const ground =
      thawDay === 0
        ? t('lake.waterFromStart')
        : thawDay > day
          ? t('lake.thaws', { day: thawDay })
          : t('lake.thawed', { day: thawDay });
    const queues = QUEUE_NAMES.filter((name) => queueIn(view, name).dayOf(cell) === day);
    const swan = this.lake.swans.indexOf(cell);
    const isMeeting = thawDay > 0 && cell === view.history.meeting.cell;
    return sideBySide([
      swan < 0 ? ground : t(swan === 0 ? 'lake.firstSwan' : 'lake.secondSwan'),
      ...view.layers.map((layer) => layer.describeCell?.(view, cell)),
      queues.length > 0 ? t('queues.ofCell', { names: allOf(queues) }) : undefined,
      isMeeting ? t('lake.meetHere', { day: thawDay }) : undefined,
    ]);
  }

  #thawOn(day: number, on: Layers): ThawView {
    const layers = LAKE_LAYERS.filter(({ id }) => on.has(id));
    return { lake: this.lake, thaw: this.#thaw, lastDay: this.lastStep, history: this.#history, day, layers };
  }

  #viewOn(day: number, on: Layers): LakeView {
    return { ...this.#thawOn(day, on), history: this.prepare() };
  }
}
