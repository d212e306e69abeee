import { readMeeting, readsAsSolution, writeMeeting } from '../formats/solution-file';
import { counted } from '../formats/wording';
import { checkMeeting, reachOf } from '../lake/check';
import type { Lake } from '../lake/lake';
import { findMeeting, type Meeting } from '../lake/meeting';
import { thawDays, type ThawDays } from '../lake/thaw';
import type { LakeAnswer, Puzzle, Solution } from './puzzle';

interface Solved {
  readonly thaw: ThawDays;
  readonly meeting: Meeting;
}

export function lakePuzzle(lake: Lake): Puzzle {
  let solved: Solved | undefined;
  return {
    kind: 'lake',
    description: `${lake.rows}×${lake.columns} lake`,
    solve({ known, report }) {
      const solution = known ?? solutionOf(lake, (solved ??= solveLake(lake)).meeting);
      report(solution);
      return solution;
    },
    judge(content) {
      const written = readMeeting(content);
      if (!written) return { is: readsAsSolution(content) ? 'wrong' : 'foreign' };
      solved ??= solveLake(lake);
      const { day } = solved.meeting;
      const cell = written.meeting ? cellAt(lake, written.meeting) : solved.meeting.cell;
      if (written.days !== day || cell === undefined || !canMeetAt(lake, solved, cell)) return { is: 'wrong' };
      return { is: 'valid', solution: solutionOf(lake, { day, cell }) };
    },
    quickBound: () => 0,
    picture: () => ({ kind: 'lake', ...lake, cells: new Uint8Array(lake.cells), swans: [...lake.swans] }),
  };
}

function solveLake(lake: Lake): Solved {
  const thaw = thawDays(lake);
  const meeting = findMeeting(lake, thaw);
  checkMeeting(lake, thaw, meeting);
  return { thaw, meeting };
}

function cellAt({ rows, columns }: Lake, { row, column }: LakeAnswer['meeting']): number | undefined {
  return row >= 1 && row <= rows && column >= 1 && column <= columns ? (row - 1) * columns + column - 1 : undefined;
}

/** Whether a cell thaws on the meeting day, within the swans' reach. */
function canMeetAt(lake: Lake, { thaw, meeting }: Solved, cell: number): boolean {
  if (cell === meeting.cell) return true;
  return thaw[cell] === meeting.day && reachOf(lake, thaw, lake.swans[0], meeting.day)[cell] === 1;
}

function solutionOf({ columns }: Lake, { day, cell }: Pick<Meeting, 'day' | 'cell'>): Solution {
  const meeting = { row: Math.floor(cell / columns) + 1, column: (cell % columns) + 1 };
  const answer: LakeAnswer = { kind: 'lake', days: day, meeting };
  return { answer, cost: day, lowerBound: day, summary: counted(day, 'day'), text: writeMeeting(answer) };
}
