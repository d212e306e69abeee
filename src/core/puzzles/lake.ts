import { refusal, type Problem } from '../formats/problem';
import { readLakeAnswer, readMeeting, type WrittenMeeting } from '../formats/answers/meeting';
import { isBareAnswer } from '../formats/solution-file';
import { checkMeeting, faultOfMeeting } from '../lake/check';
import type { Lake } from '../lake/lake';
import { findMeeting, type Meeting } from '../lake/meeting';
import { thawDays } from '../lake/thaw';
import { message } from '../message';
import { describeLakeCell } from './cells';
import { placeOf, type Place } from './place';
import type { Puzzle } from './puzzle';
import { unreadable, whyNoAnswer } from './review';
import type { Solution } from './solution';
import { lakeTimeline, type LakeTimeline } from './timeline';

export function lakePuzzle(lake: Lake): Puzzle {
  let solved: Meeting | undefined;
  let timeline: LakeTimeline | undefined;
  return {
    description: { kind: 'lake', rows: lake.rows, columns: lake.columns },
    solve({ known, report, thaw }) {
      const solution = known ?? solutionOf(lake, (solved ??= solveLake(lake, thaw(lake))));
      report(solution);
      return solution;
    },
    standingOf(answer) {
      const written = readMeeting(answer);
      if ('message' in written) return { is: isBareAnswer(answer) ? 'wrong' : 'foreign' };
      solved ??= solveLake(lake);
      if (faultIn(lake, solved, written)) return { is: 'wrong' };
      const cell = (written.meeting && cellAt(lake, written.meeting)) ?? solved.cell;
      return { is: 'valid', solution: solutionOf(lake, { day: written.days, cell }) };
    },
    review(answer) {
      const written = readLakeAnswer(typeof answer === 'string' ? answer : answer.join('\n'));
      if ('message' in written) return unreadable(whyNoAnswer(answer) ?? written);
      solved ??= solveLake(lake);
      const { day } = solved;
      const fault = faultIn(lake, solved, written);
      const wrong =
        written.days === day
          ? message('verdictWrongCell', {})
          : message('verdictWrongDay', { day, claimed: written.days });
      return {
        is: fault ? 'wrong' : 'valid',
        verdict: fault ? wrong : message('verdictRightDay', { day }),
        problems: fault ? [fault, ...written.notes] : written.notes,
        figures: { days: day, claimedDays: written.days },
        mayBeBeaten: false,
      };
    },
    quickBound: () => 0,
    timeline: () => (timeline ??= lakeTimeline(lake)),
    describeCell: (cell) => describeLakeCell(lake, cell, (timeline ??= lakeTimeline(lake))),
    picture: () => ({ kind: 'lake', ...lake, cells: new Uint8Array(lake.cells), swans: [...lake.swans] }),
  };
}

function solveLake(lake: Lake, thaw = thawDays(lake)): Meeting {
  const meeting = findMeeting(lake, thaw);
  checkMeeting(lake, meeting);
  return meeting;
}

function faultIn(lake: Lake, solved: Meeting, { days, range, meeting }: WrittenMeeting): Problem | undefined {
  const { day, cell } = solved;
  const place = placeOf(cell, lake.columns);
  if (days !== day)
    return refusal(message(days < day ? 'meetingTooEarly' : 'meetingTooLate', { claimed: days, day, place }), range);
  const claimed = meeting && cellAt(lake, meeting);
  if (!meeting || (claimed !== undefined && canMeetAt(lake, solved, claimed))) return undefined;
  return refusal(message('meetingElsewhere', { day, place }), meeting.range);
}

function cellAt({ rows, columns }: Lake, { row, column }: Place): number | undefined {
  return row >= 1 && row <= rows && column >= 1 && column <= columns ? (row - 1) * columns + column - 1 : undefined;
}

/** Whether a cell thaws on the meeting day, within the swans' reach. */
function canMeetAt(lake: Lake, meeting: Meeting, cell: number): boolean {
  return cell === meeting.cell || !faultOfMeeting(lake, { day: meeting.day, cell });
}

function solutionOf(lake: Lake, { day, cell }: Meeting): Solution {
  return { kind: 'lake', days: day, meeting: placeOf(cell, lake.columns) };
}
