// Why the system refused something. Only a rare cause is left in the system's own words.
import type { Cause } from '../core/cause';
import type { Key } from './catalogue/catalogue';
import { t } from './language';

/** By Node's code, or by that of VS Code's `FileSystemError`. */
const USUAL: Partial<Record<string, Key>> = {
  EACCES: 'details.denied',
  EPERM: 'details.denied',
  NoPermissions: 'details.denied',
  ENOSPC: 'details.diskFull',
  EDQUOT: 'details.overQuota',
  EFBIG: 'details.fileTooLarge',
  EROFS: 'details.readOnlyDisk',
  ENOENT: 'details.notFound',
  FileNotFound: 'details.notFound',
  EEXIST: 'details.exists',
  FileExists: 'details.exists',
  EISDIR: 'details.isFolder',
  FileIsADirectory: 'details.isFolder',
  ENOTDIR: 'details.notFolder',
  FileNotADirectory: 'details.notFolder',
  ENAMETOOLONG: 'details.nameTooLong',
  EMFILE: 'details.tooManyFiles',
  ENFILE: 'details.tooManyFiles',
  EBUSY: 'details.inUse',
  Unavailable: 'details.unavailable',
  WorkerRefused: 'details.workerRefused',
};

export function describeCause({ errorCode = '', cause }: Cause): string {
  const usual = USUAL[errorCode];
  return usual ? t(usual) : cause;
}
