import * as vscode from 'vscode';
import type { JudgeOutcome, SavedFiles } from '../../api/judge/request';
import { verdictOf } from '../../api/marking/marks';
import { isOverLimit } from '../../core/judge/verdict';
import { summariseFailure } from '../../words/failures';
import { describeFindings, describeUnmeasured } from '../../words/judging';
import { t } from '../../words/language';
import { describeMarks } from '../../words/marking/marks';
import { paragraph, sideBySide } from '../../words/paragraph';
import { say } from '../../words/say';
import { action, executeAction, failure, info, warning, type Action, type Notice } from '../workbench/notice';
import { openFile } from '../workbench/places';

type Changes = Record<'changeSetup' | 'changeLimits', Action['run']>;

export function noticeOnTrust(): Notice {
  return warning(t('judging.needsTrust'), executeAction('manageTrust', 'workbench.trust.manage'));
}

/** It is brief, since the Test Results beside it have the rest. Nothing for a run that was stopped before it failed. */
export function noticeOn(name: string, outcome: JudgeOutcome, changes: Changes): Notice | undefined {
  const changeSetup = action('changeSetup', changes.changeSetup);
  if (outcome.is === 'stopped') return undefined;
  if (outcome.is === 'refused')
    return outcome.reason && failure(`${name} · ${say(outcome.reason)}`, showResults(), changeSetup);

  const { counterexample, summary, saved, isStopped, broken, unmetFiles, otherFormat, pypy } = outcome;
  if (!counterexample) {
    if (isStopped) return undefined;
    const passed = sideBySide([name, paragraph([describeFindings(outcome), describeUnmeasured(summary)])]);
    return (broken > 0 ? warning : info)(passed, showResults());
  }
  const actions = [showResults()];
  if (saved) actions.push(action('openCase', () => openFile(vscode.Uri.file(saved.puzzle))));
  const { verdict, got } = counterexample.trial;
  // A program that gives no answer may only have been run in the wrong way.
  const gaveNoAnswer = verdict === 'crashed' || verdict === 'unreadable' || (verdict === 'wrong' && got === '');
  if (gaveNoAnswer || unmetFiles || otherFormat?.works || typeof pypy === 'object') actions.push(changeSetup);
  else if (isOverLimit(verdict)) actions.push(action('changeLimits', changes.changeLimits));
  else if (saved && summary.kind === 'grid' && verdict !== 'format') actions.push(checkMoves(saved));
  return warning(`${name} · ${summariseFailure(counterexample, outcome)}`, ...actions);
}

/** No one program's verdict may stand for them all. */
export function noticeOnSeveral(outcomes: readonly JudgeOutcome[]): Notice {
  const marks = outcomes.map((outcome) => ({ outcome, verdict: verdictOf(outcome) }));
  return (marks.every(({ verdict }) => verdict === 'passed') ? info : warning)(describeMarks(marks), showResults());
}

function showResults(): Action {
  return executeAction('showResults', 'testing.showMostRecentOutput');
}

/** Plays the program's own moves in the preview, from the one that goes wrong. */
function checkMoves({ puzzle, got }: SavedFiles): Action {
  const files = [puzzle, got].map((file) => vscode.Uri.file(file));
  return executeAction('checkSolution', 'floodthaw.checkSolution', files[0], files);
}
