import type { Translation } from '../catalogue';

export const table: Translation<'table'> = {
  name: '퍼즐',
  size: '크기',
  result: '결과',
  proof: '증명',
  time: '시간',
  total: '합계',
  proven: '증명됨',
  atLeast: '{least, number}수 이상',
  notSolved: '풀지 못함',
  notSaved: '저장 안 됨',
  puzzles: '퍼즐 {count, number}개',
  somePuzzles: '퍼즐 {count, number}개 중 {solved, number}개',
  someFiles: '파일 {count, number}개 중 {solved, number}개',
  solved: '{puzzles}를 풀었습니다.',
  solvedAndProven: '{puzzles}를 풀었습니다. 총 {moves, number}수이며 최적임이 증명되었습니다.',
  solvedUnproven:
    '{puzzles}를 풀었습니다. 총 {moves, number}수이며, 격자 {grids, number}개는 최적임이 증명되지 않았습니다.',
  noPuzzles: '이 폴더에는 격자나 호수로 보이는 파일이 없습니다.',
  skipped: '격자나 호수로 보이지 않는 파일 {count, number}개를 건너뛰었습니다: {names}',
};
