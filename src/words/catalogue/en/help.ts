// Each command’s own help.
export const help = {
  solveSummary: 'solve grids and lakes, and write each solution beside its puzzle',
  solveDescription: 'Finds the fewest moves that flood a grid, or the day on which the swans of a lake meet.',
  solveOut: 'write to this file or folder, or to standard output for "-"',
  solveNoWrite: 'write no solution files',
  solveForce: 'replace a file even if it is not a solution',
  solveJson: 'print one line of JSON for each puzzle',
  solveInputs:
    'A grid is a CSV file of colours. A lake is a line with its numbers of rows and columns, then rows of "." water, "X" ice and two "L" swans.',
  solveWriting:
    'The solution of grid.csv is written to grid.solution.csv, and that of lake.txt to lake.txt.solution.csv. An existing solution is kept if it is as short. A file that this command did not write for this start cell is first copied to grid.solution.csv.1.bak. Ctrl-C stops the search and writes the best solution so far.',
  solveCollections:
    'A file of several puzzles gets one solution file, with a row for each. If such a run is stopped, the same command continues from that file.',
  solveDone: 'done',
  solveFailed: 'bad input or usage, or a solution could not be found or written',
  solveStopped: 'stopped before every puzzle had a solution',
  checkSummary: 'check a solution and say where it goes wrong, or score many',
  checkDescription: 'Replays solutions of grids and lakes, and reports each mistake on its line. It writes nothing.',
  checkPuzzles: 'a grid, a lake, a file of several, a folder, or "-" for standard input',
  checkAnswers: 'files or folders to check, or "-" (default: what "solve" writes)',
  checkJson: 'print one line of JSON for each answer',
  checkCsv: 'print the table of scores for a spreadsheet',
  checkForms:
    'A grid’s answer has one colour a line, or all colours on one line, which may follow their count. A lake’s answer is the day, alone or as "solve" writes it. A file of several puzzles takes one answer a line.',
  checkComparing:
    'A move that gains nothing is a warning: the solution still counts. A valid solution is then compared with the best that can be found in the time. Each move that made it longer is named, with a better colour and whether that is proven.',
  checkScoring:
    'Several answers, or a folder on either side, are scored in one table. Each puzzle of a folder is paired by name, as 12x12.csv with 12x12.out or input3.txt with output3.txt. Each author’s folder or name gets its own total. An answer that fits no puzzle gets a row that says so.',
  checkValid: 'every solution is valid',
  checkWrong: 'an answer is wrong or missing, or fits no puzzle',
  checkFailed: 'bad input or usage',
  generateSummary: 'make grids or lakes, at random or with a chosen answer',
  generateDescription: 'Makes a grid or a lake from a seed, and prints it to standard output.',
  generateGrid: 'Makes a grid that uses all its colours.',
  generateLake: 'Makes a frozen lake with two swans.',
  generateColours: 'how many colours, numbered from 0; also spelt --colours',
  generateOptimum: 'the fewest moves that flood it',
  generateGreedyLoses: 'the greedy method, which always floods the most cells, must take more moves than the optimum',
  generateShape: 'the shape of the ice',
  generateShapes: 'Shapes:',
  generateDays: 'the day on which the swans meet',
  generateCount: 'how many different puzzles, in one file',
  generateSeed: 'a whole number that decides the puzzle',
  generateNotes:
    'The same options and seed give the same bytes on every machine. Without --seed, a new one is chosen and printed on standard error. With --optimum or --days, a size or colours that you leave out are chosen to fit. If no such puzzle can be made, the exit status is 2.',
  importSummary: 'read a board from a screenshot',
  importDescription: 'Finds the board in a screenshot of a game, and prints it as CSV with a name for each colour.',
  importPicture: 'a PNG or JPEG file, or "-" for standard input',
  importColours: 'how many colours the board shows; also spelt --colours',
  importNotes:
    'If it is not sure of the board, it prints none. It says which option would help, and the exit status is 2.',
  traceSummary: 'print a puzzle day by day or move by move, as Markdown or JSON',
  traceDescription:
    'Prints the boards of a puzzle side by side, with the queues of each day or the cells that each move unlocks.',
  tracePuzzle: 'a grid, a lake, a file of several, or "-" for standard input',
  traceAnswer: 'the moves to play on a grid, or "-" (default: the best solution)',
  traceJson: 'print one line of JSON for each day or move',
  traceSwan: 'the swan whose queues are shown, in reading order',
  traceAllDays: 'go on after the swans meet, until the last ice is gone',
  traceIndex: 'only this puzzle of a file of several',
  traceNotes:
    'A lake’s trace has a board and the four queues (water, nextWater, swan and nextSwan) for each day until the swans meet. A grid’s trace has a board for each move, with what every colour would unlock. Its moves are the answer’s, right or wrong, or else the best that can be found.',
  traceLimits: 'Markdown takes boards of up to {side}×{side}. JSON takes any lake.',
  sheetSummary: 'make a printable sheet of puzzles, with the answers on their own pages',
  sheetDescription: 'Makes one HTML file of puzzles, with their row and column numbers, a legend and the answers.',
  sheetTitle: 'the sheet’s heading',
  sheetNoAnswers: 'leave the answers out, so that the file can be sent to a class',
  sheetNotes:
    'Open the file in a browser and print it. It can be read in black and white, and the answers begin on a new page. A sheet takes up to {most} puzzles.',
};
