import { readPuzzle } from '../formats/read';
import { refusal } from '../formats/wording';
import { floodPuzzle } from './flood';
import { lakePuzzle } from './lake';
import type { Content, Opened } from './puzzle';

/** Reads a puzzle of either kind. It never throws. */
export function openPuzzle(content: Content): Opened {
  try {
    const { grid, lake, cellMap, problems } = readPuzzle(content);
    if (grid) return { puzzle: floodPuzzle(grid), cellMap, problems };
    return lake ? { puzzle: lakePuzzle(lake), cellMap, problems } : { problems };
  } catch (error) {
    // The reader reports bad input itself, so this is the machine failing, as when memory runs out.
    return { problems: [refusal(`The file could not be read: ${(error as Error).message}`)] };
  }
}
