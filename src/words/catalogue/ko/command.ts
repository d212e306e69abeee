import type { Translation } from '../catalogue';

export const command: Translation<'command'> = {
  language: '메시지 언어 (기본값: 시스템 언어)',
};
