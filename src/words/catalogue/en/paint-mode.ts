// What the preview says while a puzzle is being painted.
export const paintMode = {
  newPuzzle: 'Paint a New Puzzle',
  start: 'Paint',
  startTip: 'Change the cells by painting on the board',
  end: 'Done painting',
  bar: 'Painting',
  brushes: 'Brushes',
  addColour: 'Another colour',
  saveTip: 'Save the puzzle’s file',
  savedTip: 'The file is saved',
  gridTip: 'Drag to paint, or use the arrows and Space.',
  lakeTip: 'Drag to paint or to move a swan, or use the arrows and Space.',
  swanTip: 'Choose the swan’s new place.',
  board: 'Board. Arrows move, and Space paints. Hold Space and move to paint a line.',
  title: 'being painted',

  swan: 'A swan',
  startCell: 'Colour {colour}, the start cell',
  cursor: '{cell}, {place}.',
  brush: 'Brush: {name}.',

  tooLarge: 'Too large to solve as you paint',
  oneColour: 'All one colour',
  range: '{least, number} to {most, number}',
  optimum: 'Optimum {range}',
  optimumAndGreedy: 'Optimum {range}, greedy {greedy, number}',
};
