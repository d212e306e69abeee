import type { Translation } from '../catalogue';

export const formats: Translation<'formats'> = {
  grid: '격자 하나, 한 줄에 한 행',
  table: '격자 하나, 제목·열 이름·인덱스 포함',
  numbered: '격자 하나, 열 번호나 행 번호 포함',
  totalled: '격자 하나, 아래에 합계 행 포함',
  digits: '격자 하나, 한 칸에 한 글자',
  column: '열 하나, 한 줄에 색 하나',
  sized: '격자 하나, 첫 줄에 크기',
  list: '격자 하나, 중첩 리스트',
  inline: '격자 하나, 한 줄에 모든 행',
  'game-id': 'Simon Tatham의 Flood 게임 ID 또는 저장 파일',
  lake: '호수 하나',
  lines: '한 줄에 정사각형 격자 하나씩',
  squares: '빈 줄로 구분한 정사각형 격자 목록',
  counted: '격자의 개수, 이어서 각 격자의 한 변 길이와 행',
  'until-0': '각 격자의 한 변 길이와 행, 마지막에 0',
  boards: '격자 목록, 각 격자 위에 크기',
  lakes: '호수 목록, 각 호수 위에 크기',
};
