// The values that a message needs beside its arguments, or in their place. Most need none.
import type { Cause } from '../core/cause';
import { MEETING_HEADER } from '../core/formats/answers/meeting';
import type { Shape } from '../core/formats/messages';
import type { Messages } from '../core/message';
import type { Place } from '../core/puzzles/place';
import type { Values } from './catalogue/catalogue';
import { describeCause } from './cause';
import { t } from './language';
import { describeLoss } from './losses';
import { twoDecimals } from './numbers';
import { describePlace } from './place';
import { causeOfCrash, describeEnding, describeException } from './programs';
import { describeStartForms } from './reading';
import { firstFew } from './table';
import { quoted } from './text';

type Code = keyof Messages;
type Preparers = { readonly [Each in Code]: (args: Messages[Each]) => Values };

/** The codes with an argument that the catalogue cannot take: a list, an object, or one that may be absent. */
type Unready = { [Each in Code]: Messages[Each][keyof Messages[Each]] extends Values[string] ? never : Each }[Code];

export const PREPARED: Pick<Preparers, Unready> & Partial<Preparers> = {
  // Reading
  notInFormat: ({ format }) => ({ title: t(`formats.${format}`) }),
  misspeltColour: ({ meant }) => ({ meant: quoted(meant) }),
  letterInBothCases: ({ letter }) => ({ upper: quoted(letter.toUpperCase()), lower: quoted(letter.toLowerCase()) }),
  wrongGridShape: bothShapes,
  wrongLakeShape: bothShapes,
  wrongCellCount: ({ promised }) => ({ promised: describeShape(promised), cells: promised.rows * promised.columns }),
  wrongGameIdLength: ({ rows, columns }) => ({ cells: rows * columns }),
  notASquare: (shape) => ({ shape: describeShape(shape) }),
  readAsSize: (shape) => ({ shape: describeShape(shape) }),
  ambiguous: ({ about }) => ({ doubt: t(`doubts.${about}`) }),
  changeHeader: ({ numbers }) => ({ numbers: numbers.join(' ') }),
  unknownStart: () => ({ forms: describeStartForms() }),
  lakeSolutionLayout: () => ({ header: MEETING_HEADER }),

  // Checking
  verdictCompared: (args) => ({ rank: rankOf(args), extra: args.length - args.best }),
  verdictAnswersValid: ({ moves }) => ({ hasMoves: moves !== undefined }),
  verdictAnswersWrong: (args) => ({ isWrong: args.wrong + args.missing + args.extra > 0, faults: listFaults(args) }),
  answersMissing: ({ count, first, last }) => ({ isAll: count === last - first + 1 }),
  moveUnknown: knownColours,
  moveLoses: (loss) => ({ loss: describeLoss(loss, true) }),
  movesEndEarly: ({ first }) => ({ first: describePlace(first) }),
  meetingTooEarly: placeOfMeeting,
  meetingTooLate: placeOfMeeting,
  meetingElsewhere: placeOfMeeting,
  cellInPool: ({ swan }) => ({ swan: swan === undefined ? 'none' : swan === 0 ? 'first' : 'second' }),

  // Generating. A grid has no more colours than cells.
  optimumTooLow: ({ optimum, colours }) => ({ fewestMoves: colours - 1, mostColours: optimum + 1 }),
  optimumTooHigh: ({ rows, columns, colours = 0 }) => ({
    colours: Math.min(colours, rows * columns),
    isOneColour: colours === 1,
  }),
  meetingDayTooLate: ({ days }) => ({ sum: 2 * days + 2 }),
  orderTooLarge: ({ cells, most }) => ({ mostPuzzles: Math.floor(most / cells) }),
  gridNotFound: ({ rows, columns, colours, optimum, greedyLoses = false }) => ({
    colours: Math.min(colours, rows * columns),
    hasOptimum: optimum !== undefined,
    // More colours raise the optimum, but leave greedy fewer choices to get wrong. So the advice depends on this.
    greedyLoses,
  }),

  // Judging
  programTooSlow: ({ seconds }) => ({ seconds: twoDecimals(seconds) }),
  programTooLarge: ({ megabytes }) => ({ megabytes: Math.ceil(megabytes) }),
  programThrew: (thrown) => ({ exception: describeException(thrown) }),
  syntaxRefused: (thrown) => ({ exception: describeException(thrown) }),
  programCrashed(ending) {
    const cause = causeOfCrash(ending);
    return { ending: describeEnding(ending), cause, hasCause: cause !== '' };
  },
  programSilent: ({ missingFile }) => ({ hasFile: Boolean(missingFile) }),
  authorHasNoProgram: ({ files }) => ({ files: firstFew(files), count: files.length }),
  authorHasSeveralPrograms: ({ files }) => ({ files: firstFew(files) }),
  commandNotStarted: inOurWords,
  judgeFailed: inOurWords,
  judgeEnded: (ending) => ({ ending: describeEnding(ending) }),

  // The library and the system
  argumentUnknown: ({ choices }) => ({ choices: choices.join(', ') }),
  fileUnreadable: inOurWords,
  threadFailed: inOurWords,
  processNotStarted: inOurWords,
  systemError: (cause) => ({ cause: describeCause(cause).replace(/^./, (first) => first.toUpperCase()) }),
  processEnded: (ending) => ({ ending: describeEnding(ending) }),
};

function inOurWords(cause: Cause): Values {
  return { cause: describeCause(cause) };
}

function describeShape({ rows, columns }: Shape): string {
  return t('details.shape', { rows, columns });
}

function bothShapes({ promised, found }: Record<'promised' | 'found', Shape>): Values {
  return { promised: describeShape(promised), found: describeShape(found) };
}

function placeOfMeeting({ place }: { place: Place }): Values {
  return { place: describePlace(place) };
}

function rankOf({ length, best, lowerBound }: Messages['verdictCompared']): string {
  if (length === lowerBound) return 'optimal';
  if (length <= best) return 'unbeaten';
  return best === lowerBound ? 'aboveOptimum' : 'aboveBest';
}

/** "2 of 50 answers", "2 of 50 answers, 3 missing", "3 of 50 answers missing" */
function listFaults(args: Messages['verdictAnswersWrong']): string {
  const { count, extra } = args;
  const faults = (['wrong', 'missing', 'unchecked'] as const)
    .filter((fault) => args[fault] > 0)
    .map((fault, at) => t(`checking.${fault}Answers`, { answers: args[fault], count, isFirst: at === 0 }));
  if (extra > 0) faults.push(t('checking.extraRows', { extra }));
  return faults.join(', ');
}

function knownColours({ colours, range }: Messages['moveUnknown']): Values {
  if (colours?.length === 1) return { known: 'one', colours: colours[0] };
  if (range) return { known: 'range', lowest: range[0], highest: range[1] };
  return colours ? { known: 'few', colours: colours.join(', ') } : { known: 'none' };
}
