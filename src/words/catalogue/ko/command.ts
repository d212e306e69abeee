import type { Translation } from '../catalogue';

export const command: Translation<'command'> = {
  commonOptions: '자주 쓰는 옵션:',
  moreOptions: '기타 옵션:',
  examples: '예:',
  exitStatus: '종료 코드:',
  language: '메시지 언어 (기본값: 시스템 언어)',
};
