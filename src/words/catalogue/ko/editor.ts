import type { Translation } from '../catalogue';

export const editor: Translation<'editor'> = {
  openPuzzleFirst: '먼저 격자나 호수를 여세요.',
  isSolutionFile: '{name} 파일은 풀이 파일입니다. 같은 폴더에 있는 퍼즐을 푸세요.',
  browse: '찾아보기…',
};
