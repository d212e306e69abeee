import type { JudgeMessages } from '../../../../core/judge/messages';

export const programs: Record<keyof JudgeMessages, string> = {
  // Why a case has its verdict
  programTimedOut: 'Timed out: no answer in {seconds, number} s',
  programWaits: 'Timed out: it waited for {seconds, number} s without an answer',
  programTooSlow: 'Timed out: the right answer, but in {seconds} s against {limit, number} s on this computer',
  programTooLarge: 'Out of memory: the right answer, but with {megabytes, number} MB against {limit, number} MB',
  programRanAway: 'Out of memory: it was ended far above its {limit, number} MB',
  programPrintsMore: 'Wrong format: the right answer, with other output around it',
  programShouldUseErrors: 'A judge takes the answer alone, so print all else to standard error.',
  programShouldPrintDay: 'Print the day alone, as a whole number.',
  programThrew: 'Crashed: {exception}',
  programFlooded: 'Unreadable: more than {mebibytes} MiB of output',
  programCrashed: 'Crashed: {ending}{hasCause, select, true { ({cause})} other {}}',
  programSilent: 'Unreadable: {hasFile, select, true {{missingFile} was not written} other {no output}}',
  programGaveNoAnswer: 'Unreadable: the output holds no answer',
  programMayWriteFile: 'If the answer goes to a file, give that file’s name as the output.',
  programMayPrintNumber:
    'The moves after the first line flood the grid. If that {number} is debugging, give it a label.',

  // Why a program is not judged
  commandEmpty: 'The command is empty.',
  commandUnclosedQuote: 'A quote in the command is not closed.',
  commandNotFound: '{command} was not found. Install it, or give its path.',
  commandNotStarted: '{command} could not start: {cause}.',
  programNotStarted: 'The program could not start.',
  languageUnknown: '{name} is in a language that the judge does not know. Give the whole command that runs it.',
  syntaxRefused: 'The program does not compile: {exception}.',
  buildFailed: '{command} could not compile the program.',
  fixedNameOutside: '“{name}” is not the name of a file in the folder where the program runs.',
  authorHasNoProgram:
    '{count, plural, =0 {The folder is empty.} other {There is no source in a known language, only {files}.}}',
  authorHasSeveralPrograms: '{files} could each be the program. Name the right one “main”, or remove the others.',
  casesOfBothKinds: 'The files hold both lakes and grids, so say which kind the program solves.',
  noCasesOfKind: 'The files hold no {kind, select, lake {lake} other {grid}}.',
  noCasesInFormat: 'None of the grids can be written in the format {format}.',
  caseNotInFormat: 'This grid of {rows}×{columns} cannot be written in the format {format}, so it is not judged.',
  setupNeedsLimit: 'Give a number above 0, or nothing for the usual limit.',
  setupNeedsText: 'This cannot be empty.',
  judgeFailed: 'The judge failed ({cause}).',
  judgeEnded: 'The judge ended early ({ending}).',
};
