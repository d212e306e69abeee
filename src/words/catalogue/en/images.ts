// What the preview says of the pictures and graphs that it saves, and in them.
export const images = {
  markdown: 'Copy as Markdown',
  markdownTip: 'Copy every step’s board, with its queues or what each colour would take',
  savePng: 'Save frame as PNG',
  saveGif: 'Save run as GIF',
  saveGraph: 'Save graph as DOT',
  saveTree: 'Save tree as DOT',
  pngDialog: 'Save the Frame as a PNG',
  gifDialog: 'Save the Run as an Animated GIF',
  graphDialog: 'Save the Graph as DOT',
  treeDialog: 'Save the Tree as DOT',
  pngFile: 'PNG image',
  gifFile: 'GIF image',
  dotFile: 'Graphviz DOT',

  makingPng: 'Making the PNG…',
  makingGif: 'Making the GIF…',
  progress: 'Frames drawn',
  cancel: 'Cancel',
  close: 'Close',
  failed: 'The file could not be made: {cause}',
  noPng: 'A picture of {width}×{height} pixels cannot be saved as a PNG.',
  noGif: 'A picture of {width}×{height} pixels cannot be saved as a GIF.',

  stale: 'Out of date: these moves do not solve the puzzle as it is now.',
  sampled: 'It shows {frames, number} of the {steps, number} steps, evenly spread.',
  cropped:
    'It shows the part in view: rows {top, number} to {bottom, number}, columns {left, number} to {right, number}.',
  tooSmallFor: 'The cells are too small for {names}.',
  numbersName: 'the numbers',
  tooManyCells: 'There are more cells than pixels, so some are not shown.',
  zoomIn: 'Zoom in to save a part in more detail.',

  tooManyRegions: 'The grid has {regions, number} regions, and a DOT file takes at most {most, number}.',
  treeNeedsMoves: 'A tree needs moves. Solve the grid, or play it yourself.',
  howToDraw: '`dot -Tsvg` draws it in ranks from the start, and `neato -n -Tsvg` as on the board.',
  howToRead: 'A node is named after one of its cells, by row and column from 1. Its label is its colour.',
  graphTitle:
    'Regions after {moves, plural, one {# move} other {# moves}}. Beside each: its distance from the flood, at most {depth}.',
  treeTitle: 'Regions taken by {moves, plural, one {# move} other {# moves}}. On each arrow: the move that takes it.',
};
