import type { Translation } from '../catalogue';

export const saving: Translation<'saving'> = {
  // What came of saving
  written: '{name} 파일로 저장했습니다.',
  keptShorter: '{name} 파일의 풀이가 {cost}로 더 짧아서 그대로 두었습니다.',
  keptAsGood: '더 나은 풀이가 아니어서 {name} 파일은 그대로 두었습니다.',
  alreadyHeld: '{name} 파일에 이미 저장되어 있습니다.',
  movesNotSaved: '직접 둔 수는 저장하지 않았습니다.',
  contested: '저장하지 않았습니다. {objection}',
  free: '{name} 파일에는 {count, plural, =1 {이 풀이가} other {이 풀이들이}} 없습니다.',
  unplaced: '{count, plural, =1 {이 풀이는} other {이 풀이들은}} 저장되지 않았습니다.',
  gone: '퍼즐 파일이 옮겨졌거나 삭제되었거나 닫혀서 저장하지 않았습니다.',
  changed: '퍼즐이 바뀌어서 저장하지 않았습니다.',
  leftBehind: '{name} 파일은 옮기지 않았습니다. {reason}',
  nameTaken: '{name} 파일이 이미 있습니다.',

  // Why a file is not replaced
  changedInRun: '실행 중에 다른 곳에서 {name} 파일을 바꿨습니다.',
  unsavedEdits: '{name} 파일에 저장하지 않은 변경 내용이 있습니다.',
  notOurs: '{name} 파일에 Flood & Thaw가 저장한 것이 아닌 내용이 있습니다.',
  played: '{name} 파일에 직접 플레이하고 저장한 풀이가 있습니다.',
  notASolution: '{name} 파일은 풀이 파일이 아닙니다.',
  mayBeGrid: '{name} 파일은 격자일 수도 있습니다.',
  readOnly: '{name} 파일은 읽기 전용입니다.',
  otherUse: '{name} 파일에 <i>{content}</i> 있습니다.',

  // What a file holds
  solution: '{cost}짜리 풀이',
  wrongAnswer: '오답',
  wrongMoves: '{count, number}수짜리 오답',
  somethingElse: '다른 내용',
  solutionOfNamesake: '{name} 파일의 {cost}짜리 풀이',
  solutionsFromStart: '시작 칸이 {start}인 풀이 {count, number}개',
  solutionFromStart: '시작 칸이 {start}인 풀이',
  costFromStart: '시작 칸이 {start}인 {cost}짜리 풀이',

  // The rows that a collection's solution file lost
  replacedRows: '{file} 파일에서 덮어쓴 내용: {rows}.',
  longerRows: '더 긴 풀이 {count, number}개',
  wrongRows: '오답 {count, number}개',
  foreignRows: '다른 내용 {count, number}줄',
  extraRows: '마지막 퍼즐 뒤의 {count, number}줄',
};
