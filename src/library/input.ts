// From what a caller hands over to what the engine takes. A caller may be plain JavaScript, so nothing is assumed.
import { decode } from '../api/decode';
import { pause } from '../api/engine/pause';
import { parseDays, parseOptimum, type Order } from '../api/order';
import type { PuzzleInput } from '../api/read';
import { freshSeed, parseColours, parseSeed, parseSize, USUAL_LAKE, type Parsed } from '../api/recipe';
import { LIMITS, type Limits } from '../api/request';
import type { MoveList } from '../core/formats/answers/moves';
import { refusal, type Problem } from '../core/formats/problem';
import { FORMAT_NAMES } from '../core/formats/format-names';
import { LAKE_SHAPES } from '../core/lake/generate';
import { message, type Message } from '../core/message';
import { remarkTo, type Remark } from '../words/json';
import type { InputError, Options, Order as Wishes } from './floodthaw';

/** An array, or a typed one. */
type List = readonly unknown[];

/** Writing out this many takes about a frame's time. Then the caller's thread gets a turn. */
const CELLS_AT_A_TIME = 200_000;

export function remarksOn(problems: readonly Problem[]): Remark[] {
  return problems.map((problem) => remarkTo('library', problem));
}

export function inputError(problems: readonly Problem[], option?: string): InputError {
  const remarks = remarksOn(problems).map((each) =>
    option ? { ...each, message: `${option}: ${each.message}` } : each,
  );
  const error = new Error(remarks.find(({ severity }) => severity === 'error')?.message);
  return Object.assign(error, { name: 'InputError' as const, problems: remarks });
}

export function refuse(reason: Message, option?: string): never {
  throw inputError([refusal(reason)], option);
}

/** What it needs is copied before it first waits, so the caller may go on to change the puzzle. */
export async function puzzleInputOf(puzzle: unknown, { start, format }: Options): Promise<PuzzleInput> {
  const chosen = {
    start: start?.toString(),
    format: format === undefined ? undefined : oneOf('format', format, FORMAT_NAMES),
  };
  if (typeof puzzle === 'string') return { ...chosen, content: puzzle };
  if (isBytes(puzzle)) return { ...chosen, content: new Uint8Array(puzzle) };
  if (!Array.isArray(puzzle)) return refuse(message('argumentNotAPuzzle', {}));
  const lines: unknown[] = Array.from(puzzle);
  if (lines.every((line) => typeof line === 'string')) return { ...chosen, content: lines.join('\n') };
  if (!lines.every(isList)) return refuse(message('argumentNotAPuzzle', {}));
  return { ...chosen, ...(await tableOf(lines.map((row) => row.slice()))) };
}

/** Rows cross to the threads as CSV, so that the one reader checks their cells. Each row is the line of its number. */
async function tableOf(rows: readonly List[]): Promise<PuzzleInput> {
  const isLake = rows.every((row) => row.every(isOfALake));
  const lines: string[] = [];
  let cellCount = 0;
  for (const row of rows) {
    const cells = Array.from(row);
    // The reader would skip an empty row or an empty last column, as a spreadsheet leaves them.
    if (cells.length === 0 || cells.some(isMissing)) refuseLine(message('emptyGridCell', {}), lines.length + 1);
    lines.push(isLake ? cells.join('') : cells.map(cellText).join(','));
    cellCount += cells.length;
    if (cellCount % CELLS_AT_A_TIME < cells.length) await pause();
  }
  const content = lines.join('\n');
  return isLake ? { content } : { content, format: 'grid', separator: ',' };
}

export function answerOf(answer: unknown): string | MoveList {
  if (typeof answer === 'string' || typeof answer === 'number') return String(answer);
  if (isBytes(answer)) return decode(answer);
  const moves = isList(answer) ? Array.from(answer) : undefined;
  return !moves || moves.some(isMissing) ? refuse(message('argumentNotAnAnswer', {})) : moves.map(String);
}

export function limitsOf({ time, threads, memory }: Options, cores: number): Limits {
  const within = (name: string, value: unknown, { least, most }: { least: number; most: number }): number =>
    typeof value === 'number' && value >= least && value <= most
      ? value
      : refuse(message('argumentOutOfRange', { least, most }), name);
  return {
    seconds: within('time', time ?? LIMITS.seconds.usual, LIMITS.seconds),
    threads: Math.floor(within('threads', threads ?? cores, LIMITS.threads)),
    megabytes: within('memory', memory ?? LIMITS.megabytes.usual, LIMITS.megabytes),
  };
}

export function orderOf(wishes: Wishes): Order {
  const kind = oneOf('kind', wishes?.kind, ['grid', 'lake']);
  const shared = {
    size: parsed('size', wishes.size, (text) => parseSize(kind, text)),
    seed: parsed('seed', wishes.seed, parseSeed) ?? freshSeed(),
    count: 1,
  };
  if (wishes.kind === 'lake') {
    const shape = oneOf('shape', wishes.shape ?? USUAL_LAKE.shape, LAKE_SHAPES);
    return { ...shared, kind: 'lake', shape, days: parsed('days', wishes.days, parseDays) };
  }
  return {
    ...shared,
    kind: 'grid',
    colours: parsed('colors', wishes.colors, parseColours),
    optimum: parsed('optimum', wishes.optimum, parseOptimum),
    greedyLoses: Boolean(wishes.greedyLoses),
  };
}

function parsed<Value>(name: string, value: unknown, parse: (text: string) => Parsed<Value>): Value | undefined {
  if (value === undefined) return undefined;
  const result = parse(String(value));
  return 'error' in result ? refuse(result.error, name) : result.value;
}

function oneOf<const Choice extends string>(name: string, value: unknown, choices: readonly Choice[]): Choice {
  return choices.find((choice) => choice === value) ?? refuse(message('argumentUnknown', { choices }), name);
}

function refuseLine(reason: Message, line: number): never {
  const start = { line, column: 1 };
  throw inputError([refusal(reason, { start, end: start })]);
}

function isList(value: unknown): value is List {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

/** `instanceof` fails for a buffer from another realm, as under Jest. */
function isBytes(value: unknown): value is Uint8Array {
  return Object.prototype.toString.call(value) === '[object Uint8Array]';
}

function isOfALake(cell: unknown): boolean {
  return cell === '.' || cell === 'X' || cell === 'L';
}

function isMissing(cell: unknown): boolean {
  return cell === undefined || cell === null || cell === '';
}

function cellText(cell: unknown): string {
  return typeof cell === 'number' ? String(cell) : `"${String(cell).replaceAll('"', '""')}"`;
}
