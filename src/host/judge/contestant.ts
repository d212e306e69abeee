// One program's way through a run: it is built, it is judged with the others, and its counterexample is saved.
import os from 'node:os';
import { reasonFor } from '../../api/failures';
import { Judge } from '../../api/judge/judge';
import type { Candidate } from '../../api/judge/judge-all';
import type { Findings, JudgeOutcome, Rules } from '../../api/judge/request';
import type { Machine } from '../../api/judge/trials';
import type { EntrantNews } from '../../api/marking/entrants';
import { message } from '../../core/message';
import { systemCauseOf } from '../platform';
import { OwnCopy } from '../marking/own-copy';
import type { Cases } from './cases';
import { Program } from './program';
import type { EnteredProgram, JudgeRequest } from './protocol';
import { Refusal } from './refusal';
import { saveCounterexample } from './save';

interface Run extends Cases, Pick<Machine, 'solve'>, Pick<JudgeRequest, 'save'> {
  readonly rules: Rules;
  readonly stop: AbortSignal;
}

export class Contestant {
  /** Present once it has been built. */
  candidate?: Candidate;
  private program?: Program;
  private copy?: OwnCopy;

  constructor(
    private readonly entered: EnteredProgram,
    private readonly run: Run,
    private readonly tell: (news: EntrantNews) => void,
  ) {}

  /** If that fails, it is concluded there. */
  async build(): Promise<void> {
    const { kind, cases, rules, solve, stop } = this.run;
    const { settings, ownFiles, absence } = this.entered;
    const brokeDown = (error: unknown): Promise<void> => this.end(outcomeOf(error, stop));
    try {
      if (!settings) return await this.end({ is: 'refused', reason: absence });
      stop.throwIfAborted();
      this.copy = ownFiles && new OwnCopy(ownFiles);
      const program = (this.program = new Program(this.copy?.make(settings) ?? settings, kind, stop));
      await program.build((command) => this.tell({ type: 'building', command }));
      const judge = new Judge(kind, cases, rules, { program, megabytes: os.totalmem() / 2 ** 20, solve }, this.tell);
      this.candidate = { judge, brokeDown, concluded: async (findings) => this.end(await this.outcomeWith(findings)) };
    } catch (error) {
      await brokeDown(error);
    }
  }

  /** Leaves nothing of it behind. */
  async remove(): Promise<void> {
    const { program, copy } = this;
    this.program = this.copy = undefined;
    await program?.remove();
    await copy?.remove();
  }

  private async outcomeWith(findings: Findings): Promise<JudgeOutcome> {
    const { kind, broken, rules, save, stop } = this.run;
    if (findings.summary.cases === 0 && rules.give && !stop.aborted)
      return { is: 'refused', reason: message('noCasesInFormat', { format: rules.give }) };
    const judged = { is: 'judged', ...findings, broken } as const;
    if (!findings.counterexample || !save) return judged;
    return saveCounterexample(findings.counterexample, kind, save).then(
      (saved) => ({ ...judged, saved }),
      (error) => ({ ...judged, whyNotSaved: reasonFor(error) }),
    );
  }

  private async end(outcome: JudgeOutcome): Promise<void> {
    await this.remove();
    this.tell({ type: 'concluded', outcome });
  }
}

export function outcomeOf(error: unknown, stop: AbortSignal): Exclude<JudgeOutcome, { is: 'judged' }> {
  if (stop.aborted) return { is: 'stopped' };
  if (error instanceof Refusal) return { is: 'refused', reason: error.reason, output: error.output };
  return { is: 'refused', reason: message('judgeFailed', systemCauseOf(error)) };
}
