import { createHash } from 'node:crypto';
import { decode } from '../formats/text';
import { openPuzzle } from '../puzzles/open';
import type { Requests } from './protocol';

export const answers: Requests = {
  fingerprint(content) {
    // Saving may change the line endings and add a last one.
    return createHash('sha256').update(decode(content).replace(/\r\n?/g, '\n').trimEnd()).digest('base64');
  },

  judge(puzzle, solution) {
    return openPuzzle(puzzle).puzzle?.judge(solution) ?? { is: 'wrong' };
  },
};
