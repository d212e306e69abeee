import type { Analysis } from './analysis';
import type { Puzzles } from './puzzles';
import type { Solutions } from './solutions';
import type { Workspace } from './workspace';

/** The parts of the model that views and tables read. */
export interface Sources {
  readonly workspace: Workspace;
  readonly analysis: Analysis;
  readonly puzzles: Puzzles;
  readonly solutions: Solutions;
}
