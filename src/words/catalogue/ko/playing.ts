import type { Translation } from '../catalogue';

export const playing: Translation<'playing'> = {
  start: '여기부터 플레이',
  startTip: '이 단계부터 직접 플레이',
  leave: '플레이 종료',
  bar: '내 게임',
  redo: '다시 실행',
  hint: '힌트',
  hintTip: '여기서 가장 좋은 수 찾기',
  stopHint: '힌트 탐색 중지',
  stopHintTip: '중지하고 지금까지 찾은 최선의 수 보기',
  review: '복기',
  reviewTip: '손해 본 수로 이동',
  save: '내 풀이 저장',
  saveTip: '게임 전체를 풀이 파일로 저장',

  clickOrType: '칸이나 색을 클릭하거나 색 번호를 입력하세요.',
  click: '칸이나 색을 클릭하세요.',
  typing: '색 {digits}… 숫자를 더 입력하거나 Enter 키를 누르세요.',
  waiting: '탐색 차례를 기다리는 중…',
  searching: '힌트를 찾고 있습니다.',
  over: '풀이를 저장하거나, 실행 취소하고 다른 수를 두어 보세요.',
  saved: '풀이를 저장했습니다. 다시 해 보려면 실행 취소하세요.',
  noSuchColour: '격자에 색 <i>{colour}</i> 없습니다.',
  alreadyFlooded: '격자를 이미 다 채웠습니다.',
  takesNothing: '지금은 색이 {colour}인 칸을 새로 채울 수 없습니다.',
  notFinished: '아직 {name} 격자를 다 채우지 못했습니다. 풀이로 저장하려면 게임을 끝내세요.',

  hintProven: '{colour} 최선의 수입니다(증명됨). 총 {total, number}수에 끝납니다.',
  hintSoFar: '{colour} 지금까지 찾은 최선의 수입니다. 총 {total, number}수…',
  hintFound: '{colour} 찾은 수 중 최선입니다(증명 안 됨). 총 {total, number}수에 끝납니다.',

  unknown: '최적해를 아직 모릅니다.',
  newBest: '{total, number}수로 최고 기록을 새로 세울 수 있습니다.',
  inReach: '아직 {target, select, optimum {최적해인} other {최고 기록인}} {best, number}수로 끝낼 수 있습니다.',
  inDoubt:
    '{target, select, optimum {최적해인} other {최고 기록인}} {best, number}수로 끝낼 수 있을지는 알 수 없습니다.',
  lost: '{target, select, optimum {최적해인} other {최고 기록인}} {best, number}수는 놓쳤습니다. 이제 잘해야 {now, number}수입니다.',
  lostOrWorse:
    '{target, select, optimum {최적해인} other {최고 기록인}} {best, number}수는 놓쳤습니다. 이제 {now, number}수 이상 걸립니다.',
  isOptimum: '{played, number}수 만에 채웠습니다. 최적해입니다!',
  uncompared: '{played, number}수 만에 채웠습니다! 최적해와 비교하려면 “풀기”를 누르세요.',
  beatsBest: '{played, number}수 만에 채웠습니다. 최고 기록보다 {by, number}수 적습니다!',
  equalsBest: '{played, number}수 만에 채웠습니다. 최고 기록과 같습니다!',
  missed:
    '{played, number}수 만에 채웠습니다. {target, select, optimum {최적해보다} other {최고 기록보다}} {by, number}수 많습니다.',

  setAside: '{moves, number}수까지 둔 게임을 보관하고 있습니다.',
  setAsideByChange: '퍼즐이 바뀌었습니다. {moves, number}수까지 둔 게임은 퍼즐이 원래대로 돌아올 때까지 보관합니다.',
  askToDiscard: '{moves, number}수까지 둔 게임을 버리고 여기부터 플레이할까요?',
  askToDiscardChanged: '퍼즐이 바뀌기 전에 {moves, number}수까지 둔 게임을 버리고 여기부터 플레이할까요?',
  resume: '이어 하기',
  discard: '버리기',
  keep: '내 게임 유지',
  keepTip: '게임을 그대로 보관하고 새 게임은 시작하지 않음',
  discardAndPlay: '버리고 플레이',
};
