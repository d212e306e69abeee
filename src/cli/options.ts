// The options that several commands share, and the parsers of their values.
import { availableParallelism } from 'node:os';
import { InvalidArgumentError, type Command } from 'commander';
import type { Limits } from '../solver/protocol';

export interface LimitOptions {
  readonly time: number;
  readonly threads: number;
  readonly memory: number;
}

export function withLimits(command: Command): Command {
  return command
    .option('--time <seconds>', 'time for each puzzle; a proof ends the search early', between(0, 1_000_000), 10)
    .option('--threads <count>', 'threads for the whole run', wholeBetween(1, 1024), availableParallelism())
    .option('--memory <megabytes>', 'memory for the whole run', wholeBetween(1, 1_000_000), 1024);
}

export function limitsOf({ time, threads, memory }: LimitOptions): Limits {
  return { seconds: time, threads, megabytes: memory };
}

function between(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (!(value >= least && value <= most)) throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
    return value;
  };
}

function wholeBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = between(least, most)(text);
    if (!Number.isInteger(value)) throw new InvalidArgumentError('Give a whole number.');
    return value;
  };
}
