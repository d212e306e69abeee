import type { Translation } from '../catalogue';

export const solving: Translation<'solving'> = {
  // What the views are playing
  stale: '풀이가 더 이상 맞지 않음',
  shownUnsaved: '{shown} · 저장 안 됨',
  whyUnsaved: '풀이 파일에 이 풀이가 없습니다. “풀기” 명령을 실행하면 저장됩니다.',
  moveOf: '{step, number}/{lastStep, number}수',
  dayOf: '{step, number}일째 · {lastThaw}',
  lastThaw: '{day, plural, =0 {얼음 없음} other {#일째에 모두 녹음}}',
  meetingDay: '{day, plural, =0 {두 백조가 처음부터 만날 수 있음} other {두 백조가 #일째에 만남}}',

  // What was found
  found: '{name}{isChanged, select, true { (변경 전)} other {}}: {result}.',
  solutionsFound: '풀이 {count, number}개 찾음',
  yourGame: '직접 플레이한 {cost}',

  // A run over a collection
  carryingOn:
    '{count, number}줄 중 {done, number}줄이 있는 {file} 파일에서 이어서 풉니다. ' +
    '이미 푼 퍼즐은 파일이 완성된 뒤에 한 번 더 실행해야 다시 탐색하고 증명합니다.',
  stopped:
    '퍼즐 {count, number}개 중 {left, number}개를 끝내지 못하고 중지했습니다.' +
    '{canContinue, select, true { 다시 실행하면 이어서 풉니다.} other {}}',
};
