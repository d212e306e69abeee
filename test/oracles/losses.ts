// What a move costs, by brute force from the positions before and after it.
import { fewestMoves, repaint } from './flood';

/** The length of the shortest solution that begins with these moves. */
export const bestLengthAfter = (rows, moves, start = 0) =>
  moves.length + fewestMoves(repaint(rows, moves, start), start);

export const costOfMove = (rows, before, colour, start = 0) =>
  bestLengthAfter(rows, [...before, colour], start) - bestLengthAfter(rows, before, start);

/** Each move that costs something. Moves count from 1. */
export function lossesOf(rows, moves, start = 0) {
  return moves
    .map((played, at) => ({ move: at + 1, played, cost: costOfMove(rows, moves.slice(0, at), played, start) }))
    .filter(({ cost }) => cost > 0);
}
