// What the editor says of solving and reading one file, and what its features share.
export const editor = {
  openPuzzleFirst: 'Open a grid or a lake first.',
  isSolutionFile: '{name} is a solution file. Solve the puzzle beside it instead.',
  browse: 'Browse…',
};
