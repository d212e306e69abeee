import type { Loaded } from '../../api/loaded';
import { solutionName } from '../../core/formats/file-names';
import { loadFileSync } from '../../host/files';
import { STANDARD_INPUT } from './standard-input';

/** The solution file beside a puzzle. */
export function loadSaved(puzzle: string): Loaded | undefined {
  return puzzle === STANDARD_INPUT ? undefined : loadFileSync(solutionName(puzzle));
}
