// What is said of the moves in an answer.
export const checking = {
  // Lost moves
  playInstead: 'Move {move, number}: play {better}, not {played}',
  leaveOut: 'Move {move, number}: leave it out',
  stretch:
    '{isSeveral, select, true {Moves {move, number} to {lastMove, number} lose} other {Move {move, number} loses}} ' +
    'about {cost, number}',
  costCaption: 'costs {cost, number}',
  costAndBetterCaption: 'costs {cost, number}; play {better}',
  shorterCaption: 'play {better} to save {shorterBy, plural, one {# move} other {# moves}}',
  costs:
    '{isSeveral, select, true {Moves {move, number} to {lastMove, number} cost} other {Move {move, number} costs}} ' +
    '{cost, plural, one {# move} other {# moves}}.',
  seemsToCost:
    '{isSeveral, select, true {Moves {move, number} to {lastMove, number} seem} other {Move {move, number} seems}} ' +
    'to cost {cost, number}, which is not proven.',
  stopBefore: 'Stop before {isSeveral, select, true {them} other {it}}.',
  playBetter:
    'Play {better} instead of {played}{shown, select, all {, and then {rest}.} some {, and then {rest}, …} other {.}}',
  canEndSooner: 'The game can end {shorterBy, plural, one {# move} other {# moves}} sooner from move {move, number}.',
  lostMoves: '{lost, plural, =0 {No lost move} one {# lost move} other {# lost moves}}',
  lostMovesAtLeast: '{lost, plural, =0 {No lost move found} one {At least # lost move} other {At least # lost moves}}',
  lostMovesAbout: '{lost, plural, =0 {No lost move found} one {About # lost move} other {About # lost moves}}',
  lostMovesUpTo:
    '{isProven, select, true {} other {About }}{lost, plural, one {# lost move} other {# lost moves}} up to move {move, number}',

  // A move's caption and hover. In a caption, the singular is padded to the width of the plural.
  moveCaption: '{cells} {gain, plural, one {cell } other {cells}} {share} flooded',
  moveTitle: '**Move {move, number} of {length, number}** · colour {colour}',
  moveGains: '{gain, plural, =0 {Gains nothing.} one {Gains # cell.} other {Gains # cells.}}',
  floodHolds:
    '{left, plural, =0 {The whole grid is flooded.} ' +
    'other {The flood holds {flooded, number} of {cells, number} cells ({share}), with # left.}}',

  // The faults in a collection's answers. The first in the list gives the total.
  wrongAnswers: '{answers, number} of {count, plural, one {# answer} other {# answers}}',
  missingAnswers:
    '{answers, number}{isFirst, select, true { of {count, plural, one {# answer} other {# answers}}} other {}} missing',
  uncheckedAnswers:
    '{answers, number}{isFirst, select, true { of {count, plural, one {# answer} other {# answers}}} other {}} not checked',
  extraRows: '{extra, plural, one {# row} other {# rows}} too many',
};
