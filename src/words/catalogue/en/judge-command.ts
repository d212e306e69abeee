// The help of `floodthaw judge`, and what it says beside its results.
export const judgeCommand = {
  summary: 'run your program on many cases, and find the smallest failing input',
  description:
    'Runs a program on lakes or grids, and checks its answers. If it fails, finds the smallest failing input and looks for the cause.',
  paths: 'puzzle files, or folders of them (default: the built-in cases)',
  run: 'the command that runs the program, its source file, or a folder of programs; may be repeated',
  kind: 'the puzzle that the program solves',
  limit: 'the program’s CPU time for one case',
  memory: 'the program’s memory for one case',
  save: 'save the failing case, the answers and a report there',
  input: 'the file that the program reads, such as input.txt',
  output: 'the file that the program writes',
  give: 'the format in which the program gets a grid, such as spaces or sized',
  lenient: 'accept other output around the answer',
  optimal: 'fail a valid list of moves that is longer than ours',
  seed: 'the seed of the built-in cases',
  time: 'time for our own search of each grid',
  json: 'print one line of JSON for each case, and then a summary',
  csv: 'print a line of marks for each program, for a spreadsheet',

  aboutInput:
    'A case goes to the program’s standard input, and its answer is read from standard output. To use files instead, put {input} and {output} in the command.',
  aboutSources:
    'Instead of a command, you can give a C, C++, Rust, Go, Java, Kotlin, Python, JavaScript or TypeScript file. It is compiled once. The program runs with your rights: this is no sandbox.',
  aboutLimits:
    'The limits for a lake are {seconds, number} s and {megabytes, number} MB, and more in slower languages, as on Baekjoon. For a grid they are {gridSeconds, number} s and half of this computer’s memory.',
  aboutShrinking:
    'After a wrong answer or a crash, the judge looks for the smallest failing input, for up to {seconds, number} s.',
  aboutClasses:
    'Several programs are marked in one table. Their folder holds a source file or a subfolder for each author, in any of those languages.',
  exitDone: 'nothing failed',
  exitWrong: 'a case failed, or one of several programs is missing or does not compile',
  exitFailed: 'bad usage, a case that cannot be judged, or a program that cannot start',
  exitInterrupted: 'stopped before anything had failed',

  needsCases: 'Give files to judge on, or --kind lake or grid.',
  noStandardInput: 'Cases cannot come from standard input.',
  savedAs: 'Saved as {path}, with both answers beside it.',
  howToSave: 'Add --save FOLDER to keep the case.',
  reportKept: 'Its report is in {reports}, and its answers are in {answers}.',
  reportsKept: 'The reports are in {reports}. To review the answers: {command}',
};
