import type { SystemMessages } from '../../../../core/message';

export const system: Record<keyof SystemMessages, string> = {
  noSuchFile: 'There is no such file.',
  isFolder: 'This is a folder, not a file.',
  isNotRegularFile: 'This is a pipe, a socket or a device, not a file.',
  fileUnreadable: 'The file cannot be read: {cause}.',
  fileInUse: 'Another program seems to have {name} open. Close it there, and try again.',
  nameNotUtf8: 'The file cannot be read: its name is not valid UTF-8.',
  systemError: '{cause}.',
  solverFailed: 'The solver failed ({cause}).',
  threadFailed: 'A solver thread failed ({cause}).',
  processNotStarted: 'The solver process could not start ({cause}).',
  processEnded: 'The solver process ended early ({ending}).',
  processLimits: 'Limits: {seconds} s a puzzle, {threads, plural, one {# thread} other {# threads}}, {megabytes} MB.',
  processStarted: 'Started solver process {id}.',
};
