import type { Translation } from '../catalogue';

export const sharing: Translation<'sharing'> = {
  solving: '푸는 중…',
  solvingMany: '퍼즐 {count, number}개 푸는 중: {done, number}개 완료',
  copiedMoves: '{name} 격자의 풀이 과정({count, number}수)을 Markdown으로 복사했습니다.',
  copiedLake: '{name} 호수를 {swan, select, 0 {첫 번째} other {두 번째}} 백조의 큐와 함께 Markdown으로 복사했습니다.',
  choosePuzzles: '인쇄할 퍼즐 선택',
  sheetTitle: '학습지 저장',
  withAnswers: '정답 포함',
  withAnswersDetail: '정답은 별도 페이지, 인쇄용',
  withoutAnswers: '정답 제외',
  withoutAnswersDetail: '과제 배포용',
  saveSheet: '퍼즐 {count, number}개를 학습지로 저장',
  savedWithAnswers: '퍼즐 {count, number}개를 {name} 파일로 저장했습니다. 브라우저에서 인쇄하세요.',
  savedWithoutAnswers: '퍼즐 {count, number}개를 정답 없이 {name} 파일로 저장했습니다.',
};
