// Phrases that stand inside the messages of `messages/`, and advice that follows them.
export const details = {
  // Reading a file
  shape: '{rows, plural, one {# row} other {# rows}} of {columns, plural, one {# cell} other {# cells}}',
  startForms: '{names}, or row,column counted from 1',
  formatChoice: '{option} ({title})',
  chooseFormat: '{count, plural, =1 {To read the file as it is, use} other {Use}} {choices}.',

  // How a program ended
  exitCode: 'exit code {exitCode}',
  exception: '{name}{line, plural, =0 {} other { on line {line}}}{hasRemark, select, true { ({remark})} other {}}',
  addressOrStack: 'a bad address, or recursion too deep for the stack',
  address: 'a bad address',
  stack: 'recursion too deep for the stack',
  assertion: 'a failed assertion, or an uncaught exception',
  division: 'a division by zero',
  memory: 'perhaps out of memory',

  // Why the system refused
  denied: 'permission denied',
  diskFull: 'no space left on device',
  overQuota: 'your disk quota is used up',
  fileTooLarge: 'file too large',
  readOnlyDisk: 'read-only file system',
  notFound: 'no such file or directory',
  exists: 'file already exists',
  isFolder: 'a folder has that name',
  notFolder: 'a part of the path is not a folder',
  nameTooLong: 'name too long',
  tooManyFiles: 'too many open files',
  inUse: 'another program has it open',
  unavailable: 'the file system is not available',
  workerRefused: 'the browser did not let it start',
};
