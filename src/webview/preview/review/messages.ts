// What the editor and the preview say of lost moves and of the colours' costs. `../messages.ts` lists them with the rest.
import * as v from 'valibot';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const moves = v.pipe(v.array(v.pipe(v.number(), v.integer(), v.minValue(0))), v.readonly());

const loss = v.object({
  move: count,
  lastMove: v.optional(count),
  played: v.number(),
  better: v.optional(v.number()),
  cost: count,
  proven: v.boolean(),
  shorterBy: count,
  finish: v.optional(moves),
});

const lossReport = v.object({
  losses: v.pipe(v.array(loss), v.readonly()),
  bestMoves: moves,
  lowerBound: count,
});

/** How the search for a valid answer's lost moves stands. */
export const answerReview = v.object({
  report: v.optional(lossReport),
  isSearching: v.boolean(),
  isWorthSearching: v.boolean(),
});

/** The best finish known that begins with a colour. Both figures count that move, and none before it. */
const colourFinish = v.object({ colour: v.number(), length: count, lowerBound: count });
export type ColourFinish = v.InferOutput<typeof colourFinish>;

export const reviewReplies = [
  /** The search for a game's lost moves has ended. */
  v.object({ type: v.literal('review'), moves, report: v.optional(lossReport), failure: v.optional(v.string()) }),
  /** It comes with each improvement, and once more at the end. `id` is the question's. */
  v.object({
    type: v.literal('costs'),
    id: count,
    finishes: v.array(colourFinish),
    isOver: v.boolean(),
    failure: v.optional(v.string()),
  }),
] as const;

export const reviewQuestions = [
  /** Asks for the moves that a game lost or, without `moves`, that the answer on show did. It goes on from `earlier`. */
  v.object({ type: v.literal('review'), moves: v.optional(moves), earlier: v.optional(lossReport) }),
  /** The reply still comes, with what was found. */
  v.object({ type: v.literal('stopReview'), of: v.picklist(['game', 'answer']) }),
  /** Asks for the best finish with each colour after `opening`, in place of any earlier question. `known` is a finish. */
  v.object({ type: v.literal('costs'), id: count, opening: moves, colours: moves, known: v.optional(moves) }),
  v.object({ type: v.literal('stopCosts') }),
] as const;

export type ReviewReply = v.InferOutput<(typeof reviewReplies)[number]>;
export type ReviewQuestion = v.InferOutput<(typeof reviewQuestions)[number]>;

/** The last game that was reviewed, with the signature of its grid. */
export const SavedReview = v.object({ grid: v.string(), moves, report: lossReport });
export type SavedReview = v.InferOutput<typeof SavedReview>;
