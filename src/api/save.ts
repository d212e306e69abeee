// The one rule by which a solution may replace a file. What we wrote for this start cell is ours to replace.
// Anything else is someone's work: the editor asks first, and the command sets it aside.
import { solutionName } from '../core/formats/file-names';
import type { Message } from '../core/message';
import { solutionIn, type Standing } from '../core/puzzles/puzzle';
import { costOf, type Solution } from '../core/puzzles/solution';

/** What is known of the file that a solution would replace. */
export interface ExistingFile {
  /** Why it cannot be read. */
  readonly obstacle?: Message;
  readonly fingerprint?: string;
  readonly author?: 'solver' | 'player' | 'other';
  /** Absent until it has been tried on the puzzle. */
  readonly standing?: Standing;
  readonly otherUse?: OtherUse;
  /** Its numbers could as well be a grid, and its name does not say that they are moves. */
  readonly mayBeGrid?: boolean;
  readonly isReadOnly?: boolean;
  readonly hasUnsavedEdits?: boolean;
  /** Something else wrote it while a run was saving its rows there. */
  readonly isChangedInRun?: boolean;
}

/** What else a file is for: another start cell, or the other puzzle whose solution has this name. */
export type OtherUse =
  /** Without a solution, the grid has changed since. */
  | { readonly start: string; readonly solution?: Solution }
  | { readonly start: string; readonly rows: number }
  | { readonly namesake: string; readonly solution: Solution };

const OBJECTIONS = {
  changedInRun: (file) => file.isChangedInRun,
  unsavedEdits: (file) => file.hasUnsavedEdits,
  notOurs: (file) => file.author === 'other',
  played: (file) => file.author === 'player',
  otherUse: (file) => file.otherUse !== undefined,
  notASolution: (file) => file.standing?.is === 'foreign' && file.author !== 'solver',
  mayBeGrid: (file) => file.mayBeGrid,
  readOnly: (file) => file.isReadOnly,
} satisfies Record<string, (file: ExistingFile) => boolean | undefined>;

export type Objection = keyof typeof OBJECTIONS;

const SOMEONES_WORK: readonly Objection[] = ['changedInRun', 'unsavedEdits', 'notOurs', 'played', 'otherUse'];

/** The objections that stop each from writing, gravest first. */
const STOPPED_BY = {
  editor: [...SOMEONES_WORK, 'readOnly'],
  command: ['changedInRun', 'notASolution', 'mayBeGrid', 'readOnly'],
  forced: [],
} satisfies Record<string, Objection[]>;

/** `agreed` is the file as it was when the editor's user agreed to replace it. */
export type Policy = keyof typeof STOPPED_BY | { readonly agreed: ExistingFile };

export type SavePlan =
  | { readonly is: 'free'; readonly setsAside?: boolean }
  /** The file holds a solution that is no worse. */
  | { readonly is: 'kept'; readonly solution: Solution }
  | { readonly is: 'contested'; readonly objection: Objection; readonly existing: ExistingFile }
  | { readonly is: 'failed'; readonly reason: Message };

export function planSave(solution: Solution, existing: ExistingFile | undefined, policy: Policy): SavePlan {
  const saved = solutionIn(existing?.standing);
  return saved && costOf(saved) <= costOf(solution) ? { is: 'kept', solution: saved } : planReplacing(existing, policy);
}

/** Whether a file may be replaced by something better. */
export function planReplacing(existing: ExistingFile | undefined, policy: Policy): SavePlan {
  if (!existing) return { is: 'free' };
  if (typeof policy === 'object')
    return isAsAgreed(existing, policy.agreed) ? { is: 'free' } : planReplacing(existing, 'editor');
  if (policy !== 'forced' && existing.obstacle) return { is: 'failed', reason: existing.obstacle };
  const holds = (objection: Objection): boolean | undefined => OBJECTIONS[objection](existing);
  const objection = STOPPED_BY[policy].find(holds);
  return objection ? { is: 'contested', objection, existing } : { is: 'free', setsAside: SOMEONES_WORK.some(holds) };
}

/** The user agreed to lose what they were told of, and no edits or protection that came later. */
function isAsAgreed(existing: ExistingFile, agreed: ExistingFile): boolean {
  const isNew = (flag: 'hasUnsavedEdits' | 'isReadOnly' | 'obstacle'): boolean =>
    Boolean(existing[flag] && !agreed[flag]);
  return (
    agreed.fingerprint === existing.fingerprint &&
    !isNew('hasUnsavedEdits') &&
    !isNew('isReadOnly') &&
    !isNew('obstacle')
  );
}

/** The other path whose solution would have the same name, as with `a` and `a.csv`. */
export function namesakeOf(path: string): string | undefined {
  const other = /\.csv$/i.test(path) ? path.slice(0, -'.csv'.length) : `${path}.csv`;
  return solutionName(other) === solutionName(path) ? other : undefined;
}

/** The name of a file that is set aside, such as `grid.solution.csv.1.bak`. */
export function setAsideName(path: string, number: number): string {
  return `${path}.${number}.bak`;
}

/** No run takes such a file for a puzzle or an answer. */
export function isSetAside(path: string): boolean {
  return /\.\d+\.bak$/i.test(path);
}
