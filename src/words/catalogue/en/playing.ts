// What the preview says of a game. Its `target` is the optimum if that is proven, and otherwise the best known.
export const playing = {
  start: 'Play from here',
  startTip: 'Play from this step yourself',
  leave: 'Leave play',
  bar: 'Your game',
  redo: 'Redo',
  hint: 'Hint',
  hintTip: 'Find the best move from here',
  stopHint: 'Stop the hint',
  stopHintTip: 'Stop, and take the best move so far',
  review: 'Review',
  reviewTip: 'Go to the moves that made the game longer',
  save: 'Save my moves',
  saveTip: 'Save the whole game as a solution file',

  clickOrType: 'Click a cell or a colour, or type its number.',
  click: 'Click a cell or a colour.',
  typing: 'Colour {digits}… Type another digit, or press Enter.',
  waiting: 'Waiting for the solver…',
  searching: 'Searching for a hint.',
  over: 'Save your moves, or undo to try another.',
  saved: 'Your moves are saved. Undo to try another game.',
  noSuchColour: 'The grid has no colour {colour}.',
  alreadyFlooded: 'The grid is already flooded.',
  takesNothing: 'Colour {colour} would take nothing here.',
  notFinished: 'Your moves do not flood {name} yet. Finish the game to save them as a solution.',

  hintProven: '{colour} is proven best from here: {total, plural, one {# move} other {# moves}} in all.',
  hintSoFar: '{colour} is the best so far: {total, plural, one {# move} other {# moves}} in all…',
  hintFound: '{colour} is the best found, not proven: {total, plural, one {# move} other {# moves}} in all.',

  unknown: 'The optimum is not known yet.',
  newBest: 'A new best, {total, plural, one {# move} other {# moves}}, is in reach.',
  inReach:
    '{target, select, optimum {The optimum} other {The best known}}, {best, plural, one {# move} other {# moves}}, is still in reach.',
  inDoubt:
    '{target, select, optimum {The optimum} other {The best known}}, {best, plural, one {# move} other {# moves}}, may or may not be in reach.',
  lost: '{target, select, optimum {The optimum} other {The best known}}, {best, plural, one {# move} other {# moves}}, is out of reach: now {now, number} at best.',
  lostOrWorse:
    '{target, select, optimum {The optimum} other {The best known}}, {best, plural, one {# move} other {# moves}}, is out of reach: now {now, number} or more.',
  isOptimum: 'Flooded in {played, plural, one {# move} other {# moves}}. That is the optimum!',
  uncompared: 'Flooded in {played, plural, one {# move} other {# moves}}! Solve the grid to compare.',
  beatsBest: 'Flooded in {played, plural, one {# move} other {# moves}}, {by, number} fewer than the best known!',
  equalsBest: 'Flooded in {played, plural, one {# move} other {# moves}}. That equals the best known!',
  missed:
    'Flooded in {played, plural, one {# move} other {# moves}}, {by, number} more than {target, select, optimum {the optimum} other {the best known}}.',

  setAside: 'Your game of {moves, plural, one {# move} other {# moves}} is set aside.',
  setAsideByChange:
    'The puzzle changed. Your game of {moves, plural, one {# move} other {# moves}} is set aside until it changes back.',
  askToDiscard: 'Discard your game of {moves, plural, one {# move} other {# moves}}, and play from here?',
  askToDiscardChanged:
    'Discard your game of {moves, plural, one {# move} other {# moves}} from before the puzzle changed, and play from here?',
  resume: 'Resume',
  discard: 'Discard',
  keep: 'Keep my game',
  keepTip: 'Leave your game set aside, and start no other',
  discardAndPlay: 'Discard and play',
};
