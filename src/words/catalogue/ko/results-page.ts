import type { Translation } from '../catalogue';

export const resultsPage: Translation<'resultsPage'> = {
  progress: '진행률',
  waiting: '대기 중',
  solving: '푸는 중',
  proven: '풀이 완료, 최적임이 증명됨',
  unproven: '풀이 완료, 최적인지는 증명되지 않음',
  stopped: '풀지 못함',
  optimal: '유효, 최적임이 증명됨',
  valid: '유효',
  judging: '채점 중',
  passed: '통과',
  missing: '없음',
  warning: '경고',
  error: '오류',
};
