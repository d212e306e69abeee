import type { Translation } from '../catalogue';

export const doubts: Translation<'doubts'> = {
  digitsOrColumn: '숫자 하나가 한 칸일 수도 있고, 한 줄이 한 칸일 수도 있습니다.',
  numberedRuns: '숫자로 된 행 옆에 행 번호가 붙은 것일 수 있습니다. 그렇다면 행 번호를 지우세요.',
  sizeOrRow: '이 줄은 격자의 크기일 수도 있고 첫 행일 수도 있습니다.',
  numberingOrCells: '첫 행이나 첫 열의 숫자가 1씩 커지므로 번호일 수도 있고 칸일 수도 있습니다.',
  totalsOrCells: '마지막 행은 칸일 수도 있고 각 열의 합계일 수도 있습니다.',
  oneOrSeveral: '파일에 격자가 여러 개 있을 수도 있고 하나만 있을 수도 있습니다.',
  blankLinesOrBoards: '빈 줄이나 주석이 여러 격자를 구분하는 것일 수 있습니다. 그렇다면 각 격자 위에 크기를 쓰세요.',
  boardsOrRows: '각 줄은 정사각형 격자 전체일 수도 있고 한 격자의 행일 수도 있습니다.',
  rowOrRows: '이 줄은 퍼즐의 모든 행일 수도 있고 행 하나일 수도 있습니다.',
  columnOrText: '첫 열이나 마지막 열은 이름 또는 메모일 수 있습니다. 그렇다면 그 열을 지우세요.',
  placesOrCells: '각 줄이 한 칸의 행, 열, 색일 수 있습니다. 그렇다면 한 줄에 한 행씩 저장하세요.',
  rowOrText: '이 줄은 행일 수도 있고 텍스트일 수도 있습니다. 행을 수정하거나 텍스트 앞에 “#” 기호를 붙이세요.',
};
