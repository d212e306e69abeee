import type { Translation } from '../catalogue';

export const checking: Translation<'checking'> = {
  // Lost moves
  playInstead: '{move, number}번째 수: 색 {played} 대신 {better}',
  leaveOut: '{move, number}번째 수: 불필요',
  stretch: '{move, number}{isSeveral, select, true {~{lastMove, number}} other {}}번째 수에서 약 {cost, number}수 손해',
  costCaption: '{cost, number}수 손해',
  costAndBetterCaption: '{cost, number}수 손해, 색 {better} 추천',
  shorterCaption: '색 {better} 선택 시 {shorterBy, number}수 단축',
  costs:
    '{move, number}{isSeveral, select, true {~{lastMove, number}} other {}}번째 수에서 {cost, number}수를 손해 봅니다.',
  seemsToCost:
    '{move, number}{isSeveral, select, true {~{lastMove, number}} other {}}번째 수에서 ' +
    '{cost, number}수를 손해 보는 것 같지만 증명되지는 않았습니다.',
  stopBefore: '{isSeveral, select, true {이 수들을} other {이 수를}} 두기 전에 멈추세요.',
  playBetter:
    '{played}보다 나은 색은 {better}입니다.{shown, select, all { 이어지는 수: {rest}.} some { 이어지는 수: {rest}, …} other {}}',
  canEndSooner: '{move, number}번째 수부터 다르게 두면 {shorterBy, number}수 일찍 끝낼 수 있습니다.',
  lostMoves: '{lost, plural, =0 {손해 본 수 없음} other {#수 손해}}',
  lostMovesAtLeast: '{lost, plural, =0 {손해 본 수를 찾지 못함} other {최소 #수 손해}}',
  lostMovesAbout: '{lost, plural, =0 {손해 본 수를 찾지 못함} other {약 #수 손해}}',
  lostMovesUpTo: '{move, number}번째 수까지 {isProven, select, true {} other {약 }}{lost, number}수 손해',

  // A move's caption and hover. In a caption, the singular is padded to the width of the plural.
  moveCaption: '{cells}{gain, plural, other {칸}} {share} 채움',
  moveTitle: '**{length, number}수 중 {move, number}번째 수** · 색 {colour}',
  moveGains: '{gain, plural, =0 {새로 채우는 칸이 없습니다.} other {#칸을 새로 채웁니다.}}',
  floodHolds:
    '{left, plural, =0 {격자 전체를 채웠습니다.} ' +
    'other {{cells, number}칸 중 {flooded, number}칸({share})을 채웠고 #칸이 남았습니다.}}',

  // The faults in a collection's answers. The first in the list gives the total.
  wrongAnswers: '답 {count, number}개 중 오답 {answers, number}개',
  missingAnswers: '{isFirst, select, true {답 {count, number}개 중 } other {}}누락 {answers, number}개',
  uncheckedAnswers: '{isFirst, select, true {답 {count, number}개 중 } other {}}미검사 {answers, number}개',
  extraRows: '남는 줄 {extra, number}개',
};
