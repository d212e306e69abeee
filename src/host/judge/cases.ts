// Finds the cases that a request names.
import { casesIn, heldBy, suiteFor, type FoundCases } from '../../api/judge/cases';
import { solutionName } from '../../core/formats/file-names';
import { idOf, type Case } from '../../core/judge/case';
import type { GivenFormat } from '../../core/judge/given';
import type { Kind } from '../../core/kind';
import { message } from '../../core/message';
import { loadFileSync } from '../files';
import type { CaseProblems, FileCases, JudgeRequest } from './protocol';
import { Refusal } from './refusal';

export interface Cases {
  readonly kind: Kind;
  readonly cases: readonly Case[];
  /** How many of the user's could not be read. Their problems have been told. */
  readonly broken: number;
}

type Tell = (news: CaseProblems) => void;

export function casesFor({ cases: wanted, give }: JudgeRequest, tell: Tell): Cases {
  if (!('suite' in wanted)) return fileCases(wanted, give, tell);
  const { suite: kind, only, files = [], formats } = wanted;
  const { cases, broken } = read({ files, formats, kind }, give, tell);
  return { kind, cases: [...cases, ...suiteFor(kind).filter((each) => only?.includes(idOf(each)) ?? true)], broken };
}

function fileCases(wanted: FileCases, give: GivenFormat | undefined, tell: Tell): Cases {
  const { cases, broken } = read(wanted, give, tell);
  if (cases.length === 0)
    throw new Refusal(wanted.kind && broken === 0 ? message('noCasesOfKind', { kind: wanted.kind }) : undefined);
  if (cases.some((each) => each.kind !== cases[0].kind)) throw new Refusal(message('casesOfBothKinds', {}));
  return { kind: cases[0].kind, cases, broken };
}

function read(wanted: FileCases, give: GivenFormat | undefined, tell: Tell): Omit<FoundCases, 'problems'> {
  const readings = wanted.files.map((file) => {
    const found = casesInFile(file, wanted);
    const reading = give ? heldBy(give, found) : found;
    if (reading.problems.length > 0) tell({ type: 'problems', file, problems: reading.problems });
    return reading;
  });
  return {
    cases: readings.flatMap(({ cases }) => cases),
    broken: readings.reduce((sum, { broken }) => sum + broken, 0),
  };
}

export function casesInFile(file: string, { formats, format, kind }: Omit<FileCases, 'files'>): FoundCases {
  const loaded = loadFileSync(file);
  if ('problem' in loaded) return { cases: [], broken: 1, problems: [loaded.problem] };
  const input = { content: loaded.content, format: formats?.[file] ?? format };
  const found = casesIn(file, input, loadFileSync(solutionName(file)));
  return { ...found, cases: found.cases.filter((each) => each.kind === (kind ?? each.kind)) };
}
