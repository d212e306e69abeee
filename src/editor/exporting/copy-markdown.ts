// Copy as Markdown: the trace of the moves on show, on the clipboard.
import * as v from 'valibot';
import * as vscode from 'vscode';
import type { TraceOptions } from '../../api/exporting/trace';
import { movesOf } from '../../core/puzzles/solution';
import { t } from '../../words/language';
import { locate } from '../../words/problems';
import { describeShown } from '../../words/shown';
import { say } from '../../words/say';
import { describeSolution } from '../../words/solutions';
import { puzzleName } from '../../words/table';
import { traceAsMarkdown, type TracedMoves } from '../../words/trace';
import type { Analysis, PuzzleSnapshot } from '../model/analysis';
import type { TrackedFile } from '../model/tracked-files';
import type { PuzzleView, Shown } from '../model/puzzle-view';
import type { Views } from '../model/views';
import { action, failure, goTo, info, warning, type Notice } from '../workbench/notice';
import { configuredCountFrom } from '../workbench/settings';
import type { ExportSearches } from './export-searches';

/** What only a preview knows: the moves of a game that is being played, and whose queues it shows. */
const OnShow = v.object({ played: v.optional(v.array(v.number())), swan: v.optional(v.picklist([0, 1])) });

interface ToTrace {
  readonly name: string;
  readonly snapshot: PuzzleSnapshot;
  readonly traced: TracedMoves;
}

type Moves = TracedMoves & Pick<TraceOptions, 'moves'>;

export class CopyMarkdown {
  constructor(
    private readonly views: Views,
    private readonly analysis: Analysis,
    private readonly exportSearches: ExportSearches,
  ) {}

  async copy(file: TrackedFile, onShow?: unknown): Promise<Notice | undefined> {
    const share = this.views.share(file);
    try {
      await share.view.settled();
      return await this.copyView(share.view, v.is(OnShow, onShow) ? onShow : {});
    } finally {
      share.dispose();
    }
  }

  private async copyView(
    view: PuzzleView,
    { played, swan = 0 }: v.InferOutput<typeof OnShow>,
  ): Promise<Notice | undefined> {
    const { file, current, error, part } = view;
    if (!current) return error && failure(locate(file, error), ...goTo(file, error));
    const { snapshot, description } = current;
    const name = puzzleName(file.name, part && part.index + 1);
    let traced: Moves | undefined = description.kind === 'lake' ? {} : played ? { moves: played } : movesIn(view.shown);
    const options = { swan, countFrom: configuredCountFrom() };
    if (!traced) {
      const obstacle = await this.analysis.ask('obstacleToTrace', snapshot, options);
      if (obstacle) return warning(say(obstacle));
      const [best] = (await this.exportSearches.find([current])) ?? [];
      if (!best) return undefined;
      traced = { moves: movesOf(best), summary: describeSolution(best) };
    }
    return this.copyTrace({ name, snapshot, traced }, { ...options, moves: traced.moves });
  }

  private async copyTrace(subject: ToTrace, options: TraceOptions): Promise<Notice | undefined> {
    const { name, snapshot, traced } = subject;
    const obstacle = await this.analysis.ask('obstacleToTrace', snapshot, options);
    if (obstacle) return warning(say(obstacle));
    const trace = await this.analysis.ask('trace', snapshot, options);
    if (!trace) return undefined;
    await vscode.env.clipboard.writeText(traceAsMarkdown(trace, name, traced));

    const { countFrom, swan } = options;
    const again = (change: Partial<TraceOptions>) => () => this.copyTrace(subject, { ...options, ...change });
    const recount =
      countFrom === 1
        ? action('countFromZero', again({ countFrom: 0 }))
        : action('countFromOne', again({ countFrom: 1 }));
    if (!trace.swan) return info(t('sharing.copiedMoves', { name, count: trace.moves.length - 1 }), recount);
    return info(t('sharing.copiedLake', { name, swan }), recount, action('otherSwan', again({ swan: 1 - swan })));
  }
}

/** Nothing if no moves are on show. */
function movesIn(traced: Shown | undefined): Moves | undefined {
  if (!traced?.moves) return undefined;
  const { moves } = traced;
  return traced.is === 'answer'
    ? { moves, summary: say(traced.verdict), answerName: traced.name }
    : { moves, summary: describeShown(traced) };
}
