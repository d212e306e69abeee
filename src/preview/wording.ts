import type { Scene } from './scene';

export function grouped(count: number): string {
  return count.toLocaleString('en');
}

/** Rounded down, so that 100% means all. */
export function percent(part: number, whole: number): string {
  return `${Math.floor((100 * part) / whole)}%`;
}

/** "row 2, column 5" */
export function placeOf(cell: number, columns: number): string {
  return `row ${grouped(Math.floor(cell / columns) + 1)}, column ${grouped((cell % columns) + 1)}`;
}

/** "Move 3 of 21" */
export function stepTitle({ stepName, lastStep }: Scene, step: number): string {
  return `${stepName} ${grouped(step)} of ${grouped(lastStep)}`;
}
