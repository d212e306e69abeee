import { getSystemErrorMap } from 'node:util';
import { causeOf } from '../api/failures';
import type { Cause } from '../core/cause';

export const IS_WINDOWS = process.platform === 'win32';

/** For a process or a stream, whose errors have the system's number and not its words. */
export function systemCauseOf(error: unknown): Cause {
  const known = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  return known ? { errorCode: known[0], cause: known[1] } : causeOf(error);
}
