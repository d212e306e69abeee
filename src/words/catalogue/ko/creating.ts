import type { Translation } from '../catalogue';

export const creating: Translation<'creating'> = {
  title: '새 퍼즐',
  whichWay: '만드는 방법을 선택하세요',
  newGrid: '무작위 격자',
  newGridDetail: '크기와 색의 개수를 정합니다',
  newLake: '무작위 호수',
  newLakeDetail: '크기와 얼음의 모양을 정합니다',
  newGridToOrder: '답을 지정한 격자',
  newGridToOrderDetail: '몇 수 만에 풀리는지 정합니다',
  newLakeToOrder: '답을 지정한 호수',
  newLakeToOrderDetail: '백조가 만나는 날을 정합니다',
  paintNewPuzzle: '퍼즐 그리기',
  paintNewPuzzleDetail: '빈 격자나 호수에서 시작합니다',
  readPicture: '이미지에서 읽은 격자',
  readPictureDetail: '게임의 스크린샷을 읽습니다',
  whichSample: '예제를 선택하세요',
  grid: '격자',
  lake: '호수',
  program: '프로그램',
  programDetail: '버그가 있는 호수 프로그램을 채점합니다',
};
