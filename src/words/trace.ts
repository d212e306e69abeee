// A trace as Markdown: a few boards side by side, and below them a table with a column for each.
import { MARKS, type DrawnDay, type DrawnMove, type DrawnTrace } from '../api/exporting/text-boards';
import type { Spelt } from '../core/formats/colours/symbols';
import { QUEUE_NAMES } from '../core/lake/queues';
import { paddingOf, widthInColumns } from '../core/text-width';
import { describeCounting } from './exporting';
import { t } from './language';
import { asCode } from './markdown';
import { grouped } from './numbers';
import { asSentence } from './paragraph';

/** In characters. A wider block scrolls sideways on most sites. */
const PAGE_WIDTH = 100;
const MOST_ABREAST = 5;
const GUTTER = '    ';

/** What is known of a grid's moves. */
export interface TracedMoves {
  /** As in "4 moves, proven optimal". It holds none of the user's text. */
  readonly summary?: string;
  /** The file that they are from. */
  readonly answerName?: string;
}

/** `name` is the puzzle's. */
export function traceAsMarkdown(trace: DrawnTrace, name: string, run: TracedMoves): string {
  const { description, countFrom, days, moves, swan } = trace;
  const blocks = [
    `## ${t('common.inFile', { name: asCode(name), text: describeCounting(description, countFrom) })}`,
    `${swan ? describeDays(days, swan) : describeMoves(moves, run)} ${t('exporting.counting', { first: countFrom })}`,
    ...(swan ? lakeLegend() : [t('exporting.gridMarks', MARKS.grid)]),
    ...inRows(
      days,
      ({ day, met }) => t(met && !days[day - 1]?.met ? 'exporting.meetingDay' : 'lake.day', { day }),
      queueRows,
    ),
    ...inRows(moves, moveTitle, (some) => unlockRows(some, moves)),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function lakeLegend(): string[] {
  const queues = QUEUE_NAMES.map((name) => `- ${t(`exporting.${name}Queue`, MARKS.lake)}`);
  return [t('exporting.lakeMarks', MARKS.lake), queues.join('\n')];
}

function describeDays(days: readonly DrawnDay[], { number, place }: NonNullable<DrawnTrace['swan']>): string {
  const meeting = t('exporting.swansMeet', { day: days.findIndex(({ met }) => met) });
  return `${meeting} ${t(number === 0 ? 'exporting.firstSwan' : 'exporting.secondSwan', { place })}`;
}

function describeMoves([, ...drawn]: readonly DrawnMove[], run: TracedMoves): string {
  const { summary = t('common.moves', { count: drawn.length }), answerName } = run;
  if (drawn.length === 0) return asSentence(summary);
  const moves = drawn.map(({ played }) => played).join(', ');
  return answerName === undefined
    ? t('exporting.resultWithMoves', { summary, moves })
    : t('exporting.resultFromFile', { summary, moves, name: asCode(answerName) });
}

function moveTitle({ move, played }: DrawnMove): string {
  return move === 0 ? t('exporting.start') : t('preview.move', { move, colour: String(played) });
}

function inRows<Step extends DrawnDay | DrawnMove>(
  steps: readonly Step[],
  titleOf: (step: Step) => string,
  rowsOf: (steps: readonly Step[]) => string[][],
): string[] {
  const width = steps.reduce(
    (widest, step) => Math.max(widest, widthInColumns(titleOf(step)), widthInColumns(step.board[0])),
    0,
  );
  const fitting = Math.floor((PAGE_WIDTH + GUTTER.length) / (width + GUTTER.length));
  const abreast = Math.max(1, Math.min(MOST_ABREAST, fitting));
  const blocks: string[] = [];
  for (let first = 0; first < steps.length; first += abreast) {
    const some = steps.slice(first, first + abreast);
    const boards = some.map((step) => [titleOf(step), ...step.board]);
    const lines = boards[0].map((_, line) =>
      boards
        .map((board) => board[line] + paddingOf(board[line], width))
        .join(GUTTER)
        .trimEnd(),
    );
    const table = [['', ...some.map(titleOf)], Array<string>(some.length + 1).fill('---'), ...rowsOf(some)];
    blocks.push(['```text', ...lines, '```'].join('\n'), table.map((cells) => `| ${cells.join(' | ')} |`).join('\n'));
  }
  return blocks;
}

function queueRows(days: readonly DrawnDay[]): string[][] {
  return QUEUE_NAMES.map((name) => [
    `\`${name}\``,
    ...days.map(({ queues: { [name]: queue } }) =>
      t(queue.size > 0 ? 'exporting.queue' : 'exporting.emptyQueue', queue),
    ),
  ]);
}

function unlockRows(some: readonly DrawnMove[], all: readonly DrawnMove[]): string[][] {
  const offers = some.map(({ unlocks }) => new Map(unlocks.map((unlock) => [unlock.colour, unlock])));
  const colours = [...new Set(offers.flatMap((offer) => [...offer.keys()]))].sort((a, b) => (a < b ? -1 : 1));
  const describe = (colour: Spelt, at: number): string => {
    const { cells = 0, finishes = false } = offers[at].get(colour) ?? {};
    const text = cells > 0 ? t(finishes ? 'exporting.lastCells' : 'exporting.cells', { count: cells }) : '–';
    return cells > 0 && all[some[at].move + 1]?.played === colour ? `**${text}**` : text;
  };
  return [
    [t('exporting.justFlooded'), ...some.map(({ cellsTaken }) => grouped(cellsTaken))],
    [t('flood.cellsLeft'), ...some.map(({ cellsLeft }) => grouped(cellsLeft))],
    ...colours.map((colour) => [t('exporting.unlocks', { colour }), ...some.map((_, at) => describe(colour, at))]),
  ];
}
