// Anyone's list of moves, held against a grid.
import { colourOf, type Grid } from '../flood/grid';
import { NEVER, replay, type Replay } from '../flood/replay';
import { MOST_PROBLEMS } from '../formats/limits';
import { refusal, warning, type Problem, type Range } from '../formats/problem';
import { readAnswer, type WrittenMove } from '../formats/answer';
import { message, type Message } from '../message';
import { placeOf } from './place';
import type { Review, ReviewedMoves } from './review';

export interface PlayedMoves extends Replay {
  readonly written: readonly WrittenMove[];
  /** Each move's colour, or -1 if the grid does not have it. */
  readonly colours: readonly number[];
  readonly isValid: boolean;
  /** What reading the answer had to say. */
  readonly notes: readonly Problem[];
}

const FILE_START: Range = { start: { line: 1, column: 1 }, end: { line: 1, column: 1 } };
const MOST_COLOURS_NAMED = 12;

/** Reads and plays a solution file, or says where it is not one. */
export function playAnswer(grid: Grid, answer: string): PlayedMoves | Problem {
  const read = readAnswer(answer, grid.labels);
  if ('message' in read) return read;
  const { moves, notes } = read;
  const [first, second] = moves;
  const all = play(grid, moves, notes);
  if (
    !first ||
    first.label !== moves.length - 1 ||
    (first.range.end.line === second?.range.start.line && all.colours[0] >= 0)
  )
    return all;
  // With one number a line, a count above the moves is sure only where it is no colour.
  const rest = play(grid, moves.slice(1), notes);
  if (all.colours[0] < 0) return rest;
  if (!second || (all.isValid && !rest.isValid)) return all;
  return { ...all, notes: [warning(message('moveMayBeCount', { move: first.label }), first.range), ...notes] };
}

function play(grid: Grid, written: readonly WrittenMove[], notes: readonly Problem[]): PlayedMoves {
  const colours = written.map(({ label }) => colourOf(grid, label));
  const played = replay(grid, colours);
  return { ...played, written, colours, notes, isValid: played.cellsLeft === 0 && !colours.includes(-1) };
}

export function reviewMoves(grid: Grid, played: PlayedMoves): Review {
  const { written, colours, flooded, cellsLeft, isValid } = played;
  const faults = [...faultyMoves(grid, played)];
  const [doubts, notes] = ['warning', 'note'].map((kind) => played.notes.filter(({ severity }) => severity === kind));
  const wasted = colours.filter((_, index) => flooded[index + 1] === flooded[index]).length;
  const unknown = colours.filter((colour) => colour < 0).length;
  const verdict = isValid
    ? message('verdictValid', { length: written.length, wasted })
    : unknown > 0
      ? message('verdictUnknownColours', { moves: unknown })
      : message('verdictCellsLeft', { cells: cellsLeft, length: written.length });
  return {
    is: isValid ? 'valid' : 'wrong',
    verdict,
    problems: [...doubts, ...faults, ...(cellsLeft > 0 ? [earlyEnd(grid, played)] : []), ...notes],
    figures: { length: written.length, cellsLeft },
    mayBeBeaten: isValid && written.length > 0,
    moves: tabulate(grid, played),
  };
}

/** Errors and warnings are capped apart, so that no run of wasted moves can hide an error. */
function* faultyMoves(grid: Grid, { written, colours, flooded }: PlayedMoves): Generator<Problem> {
  const end = flooded.indexOf(grid.cells.length);
  const room = { errors: MOST_PROBLEMS, warnings: MOST_PROBLEMS };
  let floodColour = grid.cells[grid.start];
  for (const [index, { label: colour, range }] of written.entries()) {
    const move = index + 1;
    if (colours[index] < 0) {
      if (room.errors-- > 0) yield refusal(unknownColour(grid, move, colour), range);
      continue;
    }
    if (flooded[move] === flooded[index] && room.warnings-- > 0) {
      const waste = colours[index] === floodColour ? 'moveRepeats' : 'moveTouchesNothing';
      const isAfterEnd = end >= 0 && index >= end;
      yield warning(isAfterEnd ? message('moveAfterEnd', { move, end }) : message(waste, { move, colour }), range);
    }
    floodColour = colours[index];
  }
}

function unknownColour({ labels }: Grid, move: number, colour: number): Message {
  const [first, last, count] = [labels[0], labels[labels.length - 1], labels.length];
  const colours = count <= MOST_COLOURS_NAMED ? [...labels] : undefined;
  return message('moveUnknown', { move, colour, first, last, count, colours });
}

function earlyEnd({ columns, cells, labels }: Grid, { written, timeline, cellsLeft }: PlayedMoves): Problem {
  const cell = timeline.indexOf(NEVER);
  const args = { cells: cellsLeft, first: placeOf(cell, columns), colour: labels[cells[cell]] };
  return refusal(message('movesEndEarly', args), written.at(-1)?.range ?? FILE_START);
}

function tabulate(grid: Grid, { written, colours, flooded }: PlayedMoves): ReviewedMoves {
  return {
    labels: Float64Array.from(written, ({ label }) => label),
    colours: Int32Array.from(colours),
    colourCount: grid.labels.length,
    lines: Int32Array.from(written, ({ range }) => range.start.line),
    starts: Int32Array.from(written, ({ range }) => range.start.column),
    ends: Int32Array.from(written, ({ range }) => range.end.column),
    flooded,
    cellCount: grid.cells.length,
  };
}
