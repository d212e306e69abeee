// What a solution file holds, who wrote it, and what else it is for.
import { isSolutionName } from '../../core/formats/file-names';
import { DEFAULT_START } from '../../core/formats/start';
import { solutionIn, type Standing } from '../../core/puzzles/puzzle';
import { textOf } from '../../core/puzzles/solution';
import type { Content } from '../decode';
import type { ExistingFile, OtherUse } from '../save';
import type { Source } from '../source';
import type { Origin } from '../store/written-files';
import type { Ports } from './ports';

/** A solution file that has not been tried on any puzzle. Without `existing`, there is none. */
export interface SolutionFile {
  readonly existing?: ExistingFile;
  readonly content?: Content;
  /** Present if we wrote it. */
  readonly origin?: Origin;
  /** Its name says that its numbers are moves. */
  readonly isNamedSo?: boolean;
}

export async function loadSolutionFile<File, Address>(
  { files, store }: Ports<File, Address>,
  address: Address,
): Promise<SolutionFile> {
  const loaded = await files.load(address);
  const hasUnsavedEdits = files.hasUnsavedEdits?.(address);
  if ('problem' in loaded) {
    if (!loaded.isMissing) return { existing: { obstacle: loaded.problem.message, author: 'other' } };
    return hasUnsavedEdits ? { existing: { hasUnsavedEdits } } : {};
  }
  const { content, isReadOnly } = loaded;
  const fingerprint = await files.fingerprint(content);
  const origin = await store.writtenFiles.originOf(String(address), fingerprint);
  // An empty file, as a script makes to reserve a name, is nobody's work.
  const author = origin?.author ?? (content.length > 0 ? 'other' : undefined);
  const existing = { fingerprint, author, isReadOnly, hasUnsavedEdits } as const;
  return { existing, content, origin, isNamedSo: isSolutionName(String(address)) };
}

/** Tries a solution file on a file's one puzzle. */
export async function examine<File, Address>(
  ports: Ports<File, Address>,
  file: File,
  source: Source,
  solutionFile: SolutionFile,
): Promise<ExistingFile | undefined> {
  const { existing, content, origin, isNamedSo } = solutionFile;
  if (content === undefined) return existing;
  const standing = await standingOf(ports, source, content, existing?.fingerprint);
  if (!origin && standing.is !== 'wrong') return { ...existing, standing };
  const otherUse = (await otherStartOf(source, solutionFile)) ?? (await namesakeUse(ports, file, source, content));
  const mayBeGrid = !origin && !isNamedSo && (await source.ask('mayBeGrid', content));
  return { ...existing, standing, otherUse, mayBeGrid };
}

/** For one puzzle or a collection. */
export async function otherStartOf(source: Source, { content, origin }: SolutionFile): Promise<OtherUse | undefined> {
  const isForThisStart = origin?.start === startOf(source);
  return content === undefined || isForThisStart ? undefined : source.ask('otherStart', content, origin?.start);
}

export function startOf({ input }: Source): string {
  return input.start ?? DEFAULT_START;
}

/** Trying a lake's answer means solving the lake, so the text of the best solution that is remembered is spared. */
export async function standingOf<File, Address>(
  { files, store }: Ports<File, Address>,
  source: Source,
  answer: Content,
  fingerprint?: string,
): Promise<Standing> {
  const key = store.solutions && (await source.ask('summary')).puzzle?.key;
  const best = key === undefined ? undefined : store.solutions?.best(key);
  const isBest = best && (await files.fingerprint(textOf(best))) === (fingerprint ?? (await files.fingerprint(answer)));
  return isBest ? { is: 'valid', solution: best } : source.ask('standing', answer);
}

async function namesakeUse<File, Address>(
  { files }: Ports<File, Address>,
  file: File,
  source: Source,
  content: Content,
): Promise<OtherUse | undefined> {
  const namesake = await files.namesakeOf(file);
  if (!namesake) return undefined;
  const [own, other] = await Promise.all([source.ask('summary'), namesake.source.ask('summary')]);
  // A copy of this puzzle loses nothing by a better solution.
  if (own.puzzle?.key === other.puzzle?.key) return undefined;
  const solution = solutionIn(await namesake.source.ask('standing', content));
  return solution && { namesake: namesake.name, solution };
}
