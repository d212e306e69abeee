// Anyone's list of moves, held against a grid.
import { colourOf, coloursOfMoves, type Grid } from '../flood/rules/grid';
import { NEVER, replay, type Replay } from '../flood/rules/replay';
import { spell, spellAll, type Spelt } from '../formats/colours/symbols';
import { MOST_PROBLEMS } from '../formats/limits';
import { note, refusal, warning, type Problem, type Range } from '../formats/problem';
import { readAnswer, readMoveList, type MoveList } from '../formats/answers/moves';
import { rangeOfMove, someMoves, type WrittenMoves } from '../formats/answers/written-moves';
import { message, type Message } from '../message';
import { placeOf } from './place';
import type { Review } from './review';

export interface PlayedMoves extends Replay {
  readonly written: WrittenMoves;
  /** Each move's colour, or -1 if the grid does not have it. */
  readonly colours: Int32Array;
  readonly isValid: boolean;
  /** What reading the answer had to say. */
  readonly notes: readonly Problem[];
}

const FILE_START: Range = { start: { line: 1, column: 1 }, end: { line: 1, column: 1 } };
const MOST_COLOURS_NAMED = 12;

/** Reads and plays a solution file, or says where it is not one. */
export function playAnswer(grid: Grid, answer: string | MoveList, withPlaces = true): PlayedMoves | Problem {
  const read = typeof answer === 'string' ? readAnswer(answer, grid, withPlaces) : readMoveList(answer, grid);
  if ('message' in read) return read;
  const { moves, mayBeCounted, notes } = read;
  const { labels, lines } = moves;
  const all = play(grid, moves, notes);
  const [first] = labels;
  if (!mayBeCounted || first !== labels.length - 1) return all;
  const rest = play(grid, someMoves(moves, 1), notes);
  if (all.colours[0] < 0) return rest;
  const range = rangeOfMove(moves, 0);
  if (rest.isValid) return { ...rest, notes: [note(message('readAsCount', { count: first }), range), ...notes] };
  if (all.isValid || labels.length === 1 || lines[0] === lines[1]) return all;
  return { ...all, notes: [warning(message('moveMayBeCount', { move: first }), range), ...notes] };
}

function play(grid: Grid, written: WrittenMoves, notes: readonly Problem[]): PlayedMoves {
  const colours = coloursOfMoves(grid, written.labels);
  const played = replay(grid, colours);
  return { written, colours, notes, isValid: played.cellsLeft === 0 && !colours.includes(-1), ...played };
}

export function reviewMoves(grid: Grid, played: PlayedMoves, moveLimit?: number): Review {
  const { written, colours, flooded, cellsLeft, isValid } = played;
  const faults = [...(isValid ? [] : miscounted(grid, written)), ...faultyMoves(grid, played)];
  const [doubts, notes] = ['warning', 'note'].map((kind) => played.notes.filter(({ severity }) => severity === kind));
  const { length } = colours;
  const wasted = colours.reduce((count, _, index) => count + Number(flooded[index + 1] === flooded[index]), 0);
  const unknown = colours.reduce((count, colour) => count + Number(colour < 0), 0);
  const verdict = isValid
    ? message('verdictValid', { length, wasted })
    : unknown > 0
      ? message('verdictUnknownColours', { moves: unknown })
      : message('verdictCellsLeft', { cells: cellsLeft, length });
  const limit = isValid && moveLimit !== undefined ? { moveLimit, withinLimit: length <= moveLimit } : undefined;
  if (limit) faults.push(remarkOnLimit(written, limit.moveLimit));
  return {
    is: isValid ? 'valid' : 'wrong',
    verdict,
    problems: [...doubts, ...faults, ...(cellsLeft > 0 ? [earlyEnd(grid, played)] : []), ...notes],
    figures: { length, cellsLeft, ...limit },
    mayBeBeaten: isValid && length > 0,
    moves: { ...written, colours, gridLabels: grid.labels, looks: grid.looks, flooded, cellCount: grid.cells.length },
  };
}

/** The moves would be right if they counted the colours as the grid does, from 0 or from 1. */
function miscounted(grid: Grid, written: WrittenMoves): Problem[] {
  if (grid.symbols || written.labels.length === 0) return [];
  const floodsWith = (shift: number): boolean => {
    const colours = Int32Array.from(written.labels, (label) => colourOf(grid, label + shift));
    return !colours.includes(-1) && replay(grid, colours).cellsLeft === 0;
  };
  const shift = [-1, 1].find(floodsWith);
  return shift ? [refusal(message('movesOffByOne', { shift, first: grid.labels[0] }), rangeOfMove(written, 0))] : [];
}

function remarkOnLimit(written: WrittenMoves, limit: number): Problem {
  const { length } = written.labels;
  if (length <= limit) return note(message('movesWithinLimit', { limit }));
  return warning(message('movesOverLimit', { length, limit }), rangeOfMove(written, limit));
}

/** Errors and warnings are capped apart, so that no run of wasted moves can hide an error. */
function* faultyMoves(grid: Grid, { written, colours, flooded }: PlayedMoves): Generator<Problem> {
  const end = flooded.indexOf(grid.cells.length);
  const room = { errors: MOST_PROBLEMS, warnings: MOST_PROBLEMS };
  let floodColour = grid.cells[grid.start];
  for (let index = 0; index < colours.length; index++) {
    const [move, colour] = [index + 1, spell(written.labels[index], written.symbols)];
    if (colours[index] < 0) {
      if (room.errors-- > 0) yield refusal(unknownColour(grid, move, colour), rangeOfMove(written, index));
      continue;
    }
    if (flooded[move] === flooded[index] && room.warnings-- > 0) {
      const waste = colours[index] === floodColour ? 'moveRepeats' : 'moveTouchesNothing';
      const isAfterEnd = end >= 0 && index >= end;
      const range = rangeOfMove(written, index);
      yield warning(isAfterEnd ? message('moveAfterEnd', { move, end }) : message(waste, { move, colour }), range);
    }
    floodColour = colours[index];
  }
}

function unknownColour({ labels, symbols }: Grid, move: number, colour: Spelt): Message {
  const count = labels.length;
  const colours = count <= MOST_COLOURS_NAMED ? [...spellAll(labels, symbols)] : undefined;
  const isRange = !symbols && count > 2 && labels[count - 1] - labels[0] === count - 1;
  return message('moveUnknown', { move, colour, colours, range: isRange ? [labels[0], labels[count - 1]] : undefined });
}

function earlyEnd({ columns, cells, labels, symbols }: Grid, { written, timeline, cellsLeft }: PlayedMoves): Problem {
  const cell = timeline.indexOf(NEVER);
  const args = { cells: cellsLeft, first: placeOf(cell, columns), colour: spell(labels[cells[cell]], symbols) };
  const last = written.labels.length - 1;
  return refusal(message('movesEndEarly', args), last < 0 ? FILE_START : rangeOfMove(written, last));
}
