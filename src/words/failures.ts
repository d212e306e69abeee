// The case that a judged program fails, and all that is known of why.
import type { FileUse } from '../api/judge/guess';
import { SHRINKING_SECONDS, type Counterexample, type Findings, type Summary } from '../api/judge/request';
import { timeOf } from '../core/judge/execution';
import { isOverLimit } from '../core/judge/verdict';
import { paddingOf, widthInColumns } from '../core/text-width';
import { describeGrowth } from './growth';
import { describeFindings, describeSize, describeTrial } from './judging';
import { t } from './language';
import { allOf, inSeconds } from './numbers';
import { paragraph } from './paragraph';
import { say } from './say';
import { linesIn } from './text';

/** How the reader changes the way in which a program is run: with the command's options, or the editor's Change Setup. */
export type Remedy = 'options' | 'setup';

/** Of a case or an output that is shown as text. */
const MOST_LINES = 24;
const MOST_COLUMNS = 160;

/** What follows the cases, for a fixed-width font. */
export function closingLines(findings: Findings, remedy: Remedy): string[] {
  const failure = describeFailure(findings, remedy);
  return [...(failure.length > 0 ? ['', ...failure] : []), '', describeFindings(findings)];
}

/** For a fixed-width font. */
export function describeFailure(findings: Findings, remedy: Remedy): string[] {
  const { counterexample, mistake, secondMistake, growth } = findings;
  if (!counterexample) return [];
  const { rows, columns, input, expected, trial, isRewritten } = counterexample;
  const isDrawn = rows < MOST_LINES && columns < MOST_COLUMNS / 2;
  const isCrash = trial.verdict === 'crashed';
  const hasAnswers = !isCrash && !isOverLimit(trial.verdict);
  const advice = adviceOn(findings, remedy);
  const paragraphs = [
    [...(hasAnswers ? [] : [describeTrial(trial)]), describeShrinking(counterexample, findings)],
    isDrawn && indented(linesIn(input)),
    hasAnswers && [...describeAnswers(expected, trial.got), describeTrial(trial)],
    trial.errors !== '' && [t('causes.standardError'), ...indented(shortened(linesIn(trial.errors)).map(clipped))],
    isRewritten && [t('causes.rewritten')],
    mistake && [`${t('causes.classicMistake')} ${t(`classicMistakes.${mistake}`)}`],
    secondMistake && [`${t('causes.secondMistake')} ${t(`classicMistakes.${secondMistake}`)}`],
    growth && describeGrowth(growth),
    advice !== undefined && [advice],
  ];
  return paragraphs.flatMap((lines) => (lines ? ['', ...lines] : [])).slice(1);
}

/** The same in a few sentences, for a notification. */
export function summariseFailure(counterexample: Counterexample, findings: Findings): string {
  const { growth, whyNotSaved } = findings;
  const sentences = [
    growth ? describeFindings(findings) : describeBriefly(counterexample, findings),
    adviceOn(findings, 'setup'),
    whyNotSaved && t('causes.notSaved', { reason: say(whyNotSaved) }),
  ];
  return paragraph(sentences);
}

/** Where it fails, and how. A crash's cause comes first. */
export function describeBriefly(counterexample: Counterexample, { summary }: Findings): string {
  const [where, what] = [failsOn(counterexample, summary), describeTrial(counterexample.trial)];
  return counterexample.trial.verdict === 'crashed' ? `${what} ${where}` : `${where} ${what}`;
}

/** For a program that may pass if it is run in another way. */
export function adviceOn(
  { unmetFiles, otherFormat, pypy, counterexample }: Findings,
  remedy: Remedy,
): string | undefined {
  if (unmetFiles) return paragraph([describeFileUse(unmetFiles), ...adviceOnFiles(unmetFiles, remedy)]);
  if (otherFormat) {
    const format = otherFormat.works;
    const given = t('causes.solvedNone', { input: JSON.stringify(clipped(counterexample!.input)) });
    const advice = format
      ? t('causes.otherFormatWorks', { remedy, format })
      : t('causes.otherFormatMayWork', { remedy });
    return `${given} ${advice}`;
  }
  if (pypy === 'missing') return t('causes.pypyMissing');
  if (!pypy?.isValid || pypy.verdict === 'timeout') return undefined;
  const time = inSeconds(timeOf(pypy));
  const result = t(pypy.verdict === 'memory' ? 'causes.pypyTimeOverMemory' : 'causes.pypyTime', { time });
  return `${result} ${t('causes.usePypy', { remedy })}`;
}

function describeFileUse({ input = '', output = '' }: FileUse): string {
  const nameOf = (file: string): string => (isPlaceholder(file) ? t('causes.argumentFile') : file);
  const key = input && output ? 'causes.seemsToReadAndWrite' : input ? 'causes.seemsToRead' : 'causes.seemsToWrite';
  return t(key, { input: nameOf(input), output: nameOf(output) });
}

function adviceOnFiles(files: FileUse, remedy: Remedy): string[] {
  if (remedy === 'setup') return [t('causes.setFiles')];
  const named = Object.entries(files).filter(([, name]) => name);
  const paths = named.map(([, name]) => name).filter(isPlaceholder);
  const options = named.filter(([, name]) => !isPlaceholder(name)).map(([side, name]) => `--${side} ${name}`);
  return [
    ...(paths.length > 0 ? [t('causes.addToCommand', { paths: allOf(paths) })] : []),
    ...(options.length > 0 ? [t('causes.addOptions', { options: allOf(options) })] : []),
  ];
}

/** `{input}` or `{output}`, which stand for a path in the command. */
function isPlaceholder(file: string): boolean {
  return file.startsWith('{');
}

function describeShrinking(counterexample: Counterexample, { summary, isStopped, growth }: Findings): string {
  const fails = failsOn(counterexample, summary);
  const { verdict, isValid } = counterexample.trial;
  const mayHang = verdict === 'timeout' && !isValid && !growth && !isStopped;
  if (isOverLimit(verdict)) return mayHang ? `${fails} ${t('causes.mayHang')}` : fails;
  if (counterexample.isMinimal) return `${fails} ${t('causes.smallest')}`;
  return `${fails} ${t(isStopped ? 'causes.shrinkingStopped' : 'causes.shrinkingTimedOut', { seconds: SHRINKING_SECONDS })}`;
}

function failsOn(counterexample: Counterexample, { kind }: Summary): string {
  const puzzle = t('causes.puzzle', { kind, size: describeSize(counterexample) });
  return t('causes.failsOn', { verdict: counterexample.trial.verdict, puzzle });
}

/** The two answers begin in the same column. */
function describeAnswers(expected: string, got: string): string[] {
  const labels = [t('causes.expected'), t('causes.got')];
  const width = Math.max(...labels.map(widthInColumns));
  return [expected, got].map((answer, at) => `${labels[at]}${paddingOf(labels[at], width)} ${inOneLine(answer)}`);
}

/** An exception is named at one end or the other, so the middle is what goes. */
function shortened(lines: readonly string[]): readonly string[] {
  const half = MOST_LINES / 2;
  return lines.length > MOST_LINES ? [...lines.slice(0, half), '…', ...lines.slice(-half)] : lines;
}

function inOneLine(answer: string): string {
  return clipped(answer.replace(/\s+/g, ' ')) || t('causes.nothing');
}

function indented(lines: readonly string[]): string[] {
  return lines.map((line) => `    ${line}`);
}

function clipped(line: string): string {
  return line.length > MOST_COLUMNS ? `${line.slice(0, MOST_COLUMNS).toWellFormed()}…` : line;
}
