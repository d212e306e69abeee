import { FarEndProver } from './far-end';
import { Game } from '../rules/game';
import type { Grid } from '../rules/grid';
import { improverFor } from './improver';
import { quickMethodsFor } from './quick-solutions';
import { lowerBoundOf } from '../rules/wild-distances';
import { Prover } from './prover';
import { SearchContext } from './context';
import { type SearchResult, BestSoFar } from './best-so-far';
import { findRegions } from '../rules/regions';
import type { SearchResources } from './resources';

export interface SearchRequest extends SearchResources {
  /** A solution to start from. */
  readonly known?: readonly number[];
  readonly report: (result: SearchResult) => void;
}

/** What the grid, its graph and a few games take outside the kernel's memory. */
export const BYTES_PER_CELL = 110;

/**
 * Searches until it has a proof or is told to stop, and reports each shorter solution and each higher bound.
 *
 * The clock only decides where it stops, so a longer search takes the same steps and then more. The steps depend on the
 * grid, `known`, `memoryBytes` and `beam().threads`, but not on how many threads actually assist, or when. The thread
 * count matters only through memory: scratch space for each thread comes out of `memoryBytes`. So it changes nothing
 * until the whole grid or a pass does not fit.
 */
export function search(grid: Grid, { known, report, beam, memoryBytes, shouldStop }: SearchRequest): SearchResult {
  const regions = findRegions(grid);
  const lowerBound = lowerBoundOf(new Game(regions));
  if (known?.length === lowerBound)
    return new BestSoFar({ moves: known, lowerBound, isShortOfMemory: false }, report).result;
  const { first, later } = quickMethodsFor(grid, regions);
  const answers = [...(known ? [known] : []), ...first.map((solve) => solve(() => false) as readonly number[])];
  const moves = answers.reduce((shortest, answer) => (answer.length < shortest.length ? answer : shortest));
  const best = new BestSoFar({ moves, lowerBound, isShortOfMemory: false }, report);

  const kernelBytes = memoryBytes - BYTES_PER_CELL * grid.cells.length;
  const context = new SearchContext(regions, best, { beam, memoryBytes: kernelBytes, shouldStop });
  const farEndProver = new FarEndProver(context);
  farEndProver.proveWhatIsDue(0);
  const improver = improverFor(context);
  if (improver.beatsWalksSoon && !context.isOver) improver.improve();
  for (const solve of later) if (!context.isOver) best.update({ moves: solve(shouldStop) });
  const prover = new Prover(context);
  while (!context.isOver) {
    improver.improve();
    (farEndProver.isSuited ? farEndProver : prover).proveWhatIsDue(improver.effort);
  }
  return best.result;
}
