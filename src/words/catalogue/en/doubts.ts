// Why a file could be read in more than one way.
export const doubts = {
  digitsOrColumn: 'Each digit could be a cell, or each line could be one.',
  numberedRuns: 'These could be rows of digits beside their numbers. If so, remove the numbers.',
  sizeOrRow: 'This line could be the size of the grid, or its first row.',
  numberingOrCells: 'The first row or column counts up, so it could be numbering or cells.',
  totalsOrCells: 'The last row could be cells, or the total of each column.',
  oneOrSeveral: 'The file could hold several boards, or one grid.',
  blankLinesOrBoards:
    'The blank lines or comments could separate several boards. If so, put each board’s size above it.',
  boardsOrRows: 'Each line could be a whole square board, or a row of one grid.',
  rowOrRows: 'This line could hold all the rows of a puzzle, or be one row.',
  columnOrText: 'The first or last column could be labels or remarks. If so, remove it.',
  placesOrCells:
    'Each line could be the row, column and colour of one cell. If so, save the grid with a line for each row.',
  rowOrText: 'This line could be a row or text. Fix the row, or put “#” before the text.',
};
