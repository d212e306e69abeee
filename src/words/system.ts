import type { SystemMessages } from '../core/message';
import type { Sentences } from './sentences';

export const SYSTEM: Sentences<SystemMessages> = {
  noSuchFile: () => 'There is no such file.',
  isFolder: () => 'This is a folder, not a file.',
  isNotRegularFile: () => 'This is a pipe, a socket or a device, not a file.',
  fileUnreadable: ({ cause }) => `The file cannot be read: ${cause}.`,
  fileInUse: ({ name }) => `Another program seems to have ${name} open. Close it there, and try again.`,
  systemError: ({ cause }) => `${cause.charAt(0).toUpperCase()}${cause.slice(1)}.`,
  solverFailed: ({ cause }) => `The solver broke down (${cause}).`,
  threadFailed: ({ cause }) => `A solver thread broke down (${cause}).`,
  processNotStarted: ({ cause }) => `The solver process could not start (${cause}).`,
  processEnded: ({ signal, exitCode }) => `The solver process ended early (${signal ?? `exit code ${exitCode}`}).`,
};
