/** The formats that are rows of cells, and those that hold several puzzles. */
const TABLES = ['grid', 'table', 'numbered', 'totalled', 'digits', 'column', 'sized'] as const;
const COLLECTIONS = ['lines', 'squares', 'counted', 'until-0', 'boards', 'lakes'] as const;

/** The names that `--format` takes. They are stored and released, so none may change. */
export const FORMAT_NAMES = [...TABLES, 'list', 'inline', 'game-id', 'lake', ...COLLECTIONS] as const;
export type Format = (typeof FORMAT_NAMES)[number];
