/** Gives a whole number from 0 to `bound` − 1. */
export type Random = (bound: number) => number;
