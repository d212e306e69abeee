import type { Translation } from '../catalogue';

export const paintMode: Translation<'paintMode'> = {
  newPuzzle: '새 퍼즐 그리기',
  start: '그리기',
  startTip: '직접 그려서 칸 바꾸기',
  end: '그리기 완료',
  bar: '그리기',
  brushes: '브러시',
  addColour: '색 추가',
  saveTip: '퍼즐 파일 저장',
  savedTip: '파일이 저장되어 있습니다',
  gridTip: '드래그하거나 방향키와 Space 키로 그리세요.',
  lakeTip: '드래그하거나 방향키와 Space 키로 그리세요. 백조도 옮길 수 있습니다.',
  swanTip: '백조를 놓을 칸을 고르세요.',
  board: '퍼즐. 방향키로 이동하고 Space 키로 그립니다. 선을 그리려면 Space 키를 누른 채 이동하세요.',
  title: '그리는 중',

  swan: '백조',
  startCell: '색 {colour} · 시작 칸',
  cursor: '{cell}, {place}.',
  brush: '브러시: {name}.',

  tooLarge: '너무 커서 그리는 동안에는 풀 수 없음',
  oneColour: '모두 한 가지 색',
  range: '{least, number}~{most, number}',
  optimum: '최적해 {range}수',
  optimumAndGreedy: '최적해 {range}수, 그리디 {greedy, number}수',
};
