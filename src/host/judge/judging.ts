// One request from start to end: its cases are read, its program is built and judged, and the counterexample is saved.
import { casesIn, suiteFor, type FileCase } from '../../api/judge/cases';
import { Judge } from '../../api/judge/judge';
import { DEFAULT_SEARCH_SECONDS } from '../../api/judge/request';
import type { Machine } from '../../api/judge/trials';
import { firstError } from '../../core/formats/problem';
import type { Kind } from '../../core/judge/board';
import { idOf, type Case } from '../../core/judge/case';
import { message } from '../../core/message';
import { causeOf, loadFileSync, reasonFor } from '../files';
import { SolverStream } from '../solver/stream';
import { Program } from './program';
import type { BuiltInCases, FileCases, JudgeNews, JudgeOutcome, JudgeRequest } from './protocol';
import { Refusal } from './refusal';
import { saveCounterexample } from './save';

type Tell = (news: JudgeNews) => void;
type Cases = { kind: Kind; cases: Case[] };

const SEARCH_MEGABYTES = 512;

/** Never rejects. */
export async function judgeRequest(request: JudgeRequest, tell: Tell, stop: AbortSignal): Promise<JudgeOutcome> {
  let program: Program | undefined;
  try {
    const { kind, cases } = 'suite' in request.cases ? builtInCases(request.cases) : fileCases(request.cases, tell);
    program = new Program(request.program, kind, stop);
    await program.build((command) => tell({ type: 'building', command }));
    const machine = { execute: program.execute, solve: solverFor(kind, request, stop) };
    const findings = await new Judge(kind, cases, request, machine, tell).run(stop);
    if (!findings.counterexample || !request.save) return { is: 'judged', ...findings };
    return await saveCounterexample(findings.counterexample, kind, request.save).then(
      (saved) => ({ is: 'judged', ...findings, saved }),
      (error) => ({ is: 'judged', ...findings, whyNotSaved: reasonFor(error) }),
    );
  } catch (error) {
    if (stop.aborted) return { is: 'stopped' };
    if (error instanceof Refusal) return { is: 'refused', reason: error.reason, output: error.output };
    return { is: 'refused', reason: message('judgeFailed', { cause: causeOf(error) }) };
  } finally {
    await program?.remove();
  }
}

function builtInCases({ suite, only }: BuiltInCases): Cases {
  return { kind: suite, cases: suiteFor(suite).filter((each) => only?.includes(idOf(each)) ?? true) };
}

/** Nothing is run unless every file can be read, since a total with a grid missing would pass for a better one. */
function fileCases({ files, format, kind }: FileCases, tell: Tell): Cases {
  const read = files.map((file) => {
    const loaded = loadFileSync(file);
    const { cases, problems } =
      'problem' in loaded
        ? { cases: [] as FileCase[], problems: [loaded.problem] }
        : casesIn(file, { content: loaded.content, format });
    if (problems.length > 0) tell({ type: 'problems', file, problems });
    return { cases, isBroken: firstError(problems) !== undefined };
  });
  if (read.some(({ isBroken }) => isBroken)) throw new Refusal();
  const cases = read.flatMap((each) => each.cases).filter((each) => each.kind === (kind ?? each.kind));
  if (kind && cases.length === 0) throw new Refusal(message('noCasesOfKind', { kind }));
  if (cases.some((each) => each.kind !== cases[0].kind)) throw new Refusal(message('casesOfBothKinds', {}));
  return { kind: cases[0].kind, cases };
}

/** One thread, which is idle while the program runs. It ends with the process. */
function solverFor(kind: Kind, { searchSeconds }: JudgeRequest, stop: AbortSignal): Machine['solve'] {
  const limits = { seconds: searchSeconds ?? DEFAULT_SEARCH_SECONDS, threads: 1, megabytes: SEARCH_MEGABYTES };
  const searching = new SolverStream(__dirname, 1, limits, stop);
  // What was found before a stop still needs an answer to stand beside, and the first one will do.
  const hurrying = new SolverStream(__dirname, 1, { ...limits, seconds: 0 }, new AbortController().signal);
  return async (content, answer) => {
    const request = { puzzle: { content, format: kind }, answer, isFirstLossEnough: true };
    let outcome = await searching.solve(request, () => undefined);
    if (outcome.is === 'skipped') outcome = await hurrying.solve(request, () => undefined);
    if (outcome.is === 'solved') return outcome;
    throw new Refusal(outcome.is === 'failed' ? outcome.reason : message('judgeFailed', { cause: outcome.is }));
  };
}
