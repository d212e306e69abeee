// The options that several commands share, and the parsers of their values.
import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { SearchSettings } from '../api/engine/searches';
import type { Parsed } from '../api/recipe';
import { LIMITS } from '../api/request';
import { FORMAT_NAMES, type Format } from '../core/formats/format-names';
import { DEFAULT_START, isStart } from '../core/formats/start';
import { message } from '../core/message';
import { readyThreadSolver } from '../host/solver/pool';
import { t } from '../words/language';
import { describeStartForms } from '../words/reading';
import { say } from '../words/say';

export interface SearchOptions {
  readonly format?: Format;
  readonly start: string;
  readonly time: number;
  readonly threads: number;
  readonly memory: number;
}

/** They join the command's groups of options, so its common ones have to be added first. */
export function withSearchOptions(command: Command, groupOfTime = t('command.commonOptions')): Command {
  const { seconds, threads, megabytes } = LIMITS;
  return command
    .optionsGroup(groupOfTime)
    .option('--time <seconds>', t('command.time'), between(seconds.least, seconds.most), seconds.usual)
    .optionsGroup(t('command.moreOptions'))
    .option('--start <cell>', t('command.start'), start, DEFAULT_START)
    .addOption(formatOption())
    .option(
      '--threads <count>',
      t('command.threads'),
      wholeBetween(threads.least, threads.most),
      availableParallelism(),
    )
    .option(
      '--memory <megabytes>',
      t('command.memory'),
      wholeBetween(megabytes.least, megabytes.most),
      megabytes.usual,
    );
}

export function formatOption(): Option {
  return new Option('--format <name>', t('command.format'))
    .choices(FORMAT_NAMES)
    .default(undefined, t('command.detected'));
}

export function countFromOption(): Option {
  return new Option('--count-from <0|1>', t('command.countFrom')).argParser(wholeBetween(0, 1)).default(1);
}

export function searchSettingsOf({ time, threads, memory }: SearchOptions, stop: AbortSignal): SearchSettings {
  return { solver: readyThreadSolver(__dirname), limits: { seconds: time, threads, megabytes: memory }, stop };
}

export function argument<Value>(parse: (text: string) => Parsed<Value>): (text: string) => Value {
  return (text) => {
    const parsed = parse(text);
    if ('error' in parsed) throw new InvalidArgumentError(say(parsed.error));
    return parsed.value;
  };
}

function start(text: string): string {
  // PowerShell takes 3,7 for a list, and hands it on as "3 7".
  const cell = text.replace(/^(\d+) (\d+)$/, '$1,$2');
  if (!isStart(cell)) throw new InvalidArgumentError(t('usage.giveStart', { forms: describeStartForms() }));
  return cell;
}

export function between(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (!(value >= least && value <= most))
      throw new InvalidArgumentError(say(message('argumentOutOfRange', { least, most })));
    return value;
  };
}

function wholeBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = between(least, most)(text);
    if (!Number.isInteger(value)) throw new InvalidArgumentError(t('usage.giveWhole'));
    return value;
  };
}
