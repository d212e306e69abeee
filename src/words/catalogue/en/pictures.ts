// The page that shows a picture beside the board that was read from it.
export const pictures = {
  title: 'Grid from a Picture',
  titleFor: 'Grid from {name}',
  dialogTitle: 'Read Grid from Picture',
  fileKind: 'Pictures',

  invitation: 'Paste a screenshot of your game, or drop one here.',
  howToDrop: 'It can be a PNG or a JPEG. Hold Shift as you drop it, or VS Code may open it in a tab.',
  choose: 'Choose a Picture…',
  chooseAnother: 'Another Picture…',
  reading: 'Looking for the board…',

  compare: 'Compare the board with the picture, and then choose Solve.',
  noBoard:
    'No board was found. If this is a screenshot of one, drag a box around the board. A photograph cannot be read.',
  solveTip: 'Open this board as a CSV file, and solve it',
  rows: 'Rows',
  columns: 'Columns',
  colours: 'Colours',

  picture: 'The picture, with the grid that was found',
  howToFrame: 'Drag a corner to move the grid, or drag a box around the board to look there.',
  topLeft: 'Top left corner. The arrow keys move it.',
  topRight: 'Top right corner. The arrow keys move it.',
  bottomLeft: 'Bottom left corner. The arrow keys move it.',
  bottomRight: 'Bottom right corner. The arrow keys move it.',

  board: 'The board. The arrow keys select a cell, and the keys 1 to 9 set its colour.',
  howToCorrect: 'To correct a cell, click it and then its colour.',
  selectedCell: 'Row {row}, column {column} is {colour}.',
  colourKey: 'Give the selected cell this colour ({key})',

  doubtOfBoard: 'The picture seems to hold more than one board. If you mean another, drag a box around it.',
  doubtOfEdge: 'Part of the board seems to be hidden or cut off. Check that the grid covers all of it.',
  doubtOfSize: 'The size of the board is uncertain. Check the grid, and the numbers of rows and columns.',
  doubtOfColours: 'The colours are hard to tell apart. Check how many the board shows.',
  doubtOfCells:
    '{count, plural, one {The cell with a cross is not clear. Choose its colour below the board.} other {The # cells with a cross are not clear. Choose their colours below the board.}}',
};
