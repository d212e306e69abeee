import { type LakeHistory, lakeHistory } from '../../../core/lake/history';
import type { Lake } from '../../../core/lake/lake';
import { lakeQueues, type Queues } from '../../../core/lake/queues';
import type { ThawDays } from '../../../core/lake/thaw';
import { type Work, workByDay } from '../../../core/lake/work';

/** With the queues and the work of a program that starts from each swan. */
export interface FullHistory extends LakeHistory {
  readonly queues: readonly Queues[];
  readonly work: readonly ((day: number) => Work)[];
  readonly routePassesMeetingCell: boolean;
}

export function fullHistory(lake: Lake, thaw: ThawDays): FullHistory {
  const history = lakeHistory(lake, thaw);
  const queues = lakeQueues(lake, thaw, history);
  const work = queues.map((own) => workByDay(own, thaw.length, history.meeting.day));
  return { ...history, queues, work, routePassesMeetingCell: history.route.includes(history.meeting.cell) };
}
