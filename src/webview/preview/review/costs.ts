import type { ColourFinish } from '../messages';

/** By how many moves a colour makes the best finish longer. A larger flood never needs more moves, so it is at most 1. */
export interface Cost {
  readonly moves: 0 | 1;
  readonly isProven: boolean;
}

export interface Costs {
  /** By colour, as the grid's file numbers it. One that has not been searched yet may be absent. */
  readonly byColour: ReadonlyMap<number, Cost>;
  /** The moves of the shortest finish known, and whether none is shorter. */
  readonly best?: { readonly length: number; readonly isProven: boolean };
}

/** A colour that would take something. If it `finishes` its colour, every solution plays it, and may as well do so now. */
export interface Option {
  readonly colour: number;
  readonly finishes: boolean;
}

export function costsOf(options: readonly Option[], found: readonly ColourFinish[]): Costs {
  const finishOf = new Map(found.map((finish) => [finish.colour, finish]));
  const boundOf = ({ colour }: Option): number => finishOf.get(colour)?.lowerBound ?? 0;
  const free = options.filter(({ finishes }) => finishes);
  const length = Math.min(...found.map((finish) => finish.length));
  const leastBound = options.reduce((least, option) => Math.min(least, boundOf(option)), Infinity);
  const isProven = leastBound >= length || free.some((option) => boundOf(option) >= length);

  const byColour = new Map<number, Cost>();
  for (const finish of found) {
    const isBest = finish.length === length;
    byColour.set(finish.colour, isBest ? { moves: 0, isProven } : { moves: 1, isProven: finish.lowerBound > length });
  }
  for (const { colour } of free) byColour.set(colour, { moves: 0, isProven: true });
  return { byColour, best: found.length > 0 ? { length, isProven } : undefined };
}
