// What would settle each doubt of the `import` command.
export const importing = {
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
    'other {The colours of # cells are not clear, the first at {place}. To set them}}, use Read Grid from Picture in VS Code.',
};
