import type { Translation } from '../catalogue';

export const markHeadings: Translation<'markHeadings'> = {
  name: '프로그램',
  verdict: '결과',
  passed: '통과',
  file: '파일',
  tiny: '소형',
  random: '랜덤',
  edge: '엣지',
  worst: '최악',
  seconds: '시간',
  memory: '메모리',
  moves: '수 합계',
  known: '최선',
  over: '차이',
};
