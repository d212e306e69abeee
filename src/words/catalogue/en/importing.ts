// The `import` command.
export const importing = {
  // What would settle each doubt
  severalBoards: 'The picture seems to hold more than one board. Crop it to the one that you mean.',
  cutOff:
    'Part of the board seems to be hidden or cut off. ' +
    'If {rows} rows and {columns} columns are all of it, give --size {rows}x{columns}.',
  size:
    'The board seems to have {rows} rows and {columns} columns, but that is not sure. ' +
    'Give its size, such as --size {rows}x{columns}.',
  colours:
    'The board seems to have {colours} colours, but that is not sure. ' +
    'Give the number that it shows, such as --colors {colours}.',
  cells:
    '{unclear, plural, one {The colour of the cell at {place} is not clear. To set it} ' +
    'other {The colours of # cells are not clear, the first at {place}. To set them}}, use Read Board from Picture in VS Code.',

  // The command's help
  summary: 'read a board from a screenshot',
  description: 'Finds the board in a screenshot of a game, and prints it as CSV with a name for each colour.',
  pictureArgument: 'a PNG or JPEG file, or - for standard input',
  sizeOption: 'the side of a square, or ROWSxCOLUMNS (default: found)',
  coloursOption: 'how many colours the board shows; also spelt --colours (default: found)',
  afterHelp:
    '\nIf it is not sure of the board, it prints none, says what would settle the\n' +
    'doubt, and ends with exit status 2.\n\nExamples:\n{examples}',
};
