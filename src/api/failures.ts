// Why a file cannot be read or written, from an error of Node's or of VS Code's.
import type { Cause } from '../core/cause';
import { FILE_TOO_LARGE, MOST_BYTES } from '../core/formats/limits';
import { refusal } from '../core/formats/problem';
import { message, type Message } from '../core/message';
import { MISSING, type Loaded } from './loaded';

export const IN_USE = 'EBUSY';

interface FileError extends Partial<Error> {
  readonly code?: string;
  readonly path?: string;
}

interface FileStats {
  isFile(): boolean;
  isDirectory(): boolean;
  readonly size: number;
}

/** Why something is not worth reading, if that is so. */
export function obstacleIn(stats: FileStats): Loaded | undefined {
  if (stats.isFile()) return stats.size > MOST_BYTES ? { problem: FILE_TOO_LARGE, isMissing: false } : undefined;
  return { problem: refusal(message(stats.isDirectory() ? 'isFolder' : 'isNotRegularFile', {})), isMissing: false };
}

export function unreadable(error: unknown): Loaded {
  if (['ENOENT', 'ENOTDIR', 'FileNotFound'].includes(codeOf(error))) return MISSING;
  if (codeOf(error) === IN_USE) return { problem: refusal(reasonFor(error)), isMissing: false };
  return { problem: refusal(message('fileUnreadable', causeOf(error))), isMissing: false };
}

export function reasonFor(error: unknown): Message {
  const { code, path } = error as FileError;
  if (code === IN_USE && path) return message('fileInUse', { name: path.replace(/.*[\\/]/s, '') });
  return message('systemError', causeOf(error));
}

/** Node writes "EACCES: permission denied, open 'a.csv'". VS Code passes that on, under a vaguer code of its own. */
export function causeOf(error: unknown): Cause {
  const { code, message = String(error) } = error as FileError;
  const [, errorCode = code, cause = message.replace(/\.$/, '')] = /\b([A-Z]+): ([^,]+), [a-z]+\b/.exec(message) ?? [];
  return { errorCode, cause };
}

export function codeOf(error: unknown): string {
  return String((error as FileError).code);
}
