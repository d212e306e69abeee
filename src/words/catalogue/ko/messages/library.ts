import type { ArgumentMessages } from '../../../../core/message';

export const library: Record<keyof ArgumentMessages, string> = {
  argumentNotAPuzzle: '퍼즐은 텍스트, 바이트 또는 행의 배열로 전달하세요.',
  argumentNotAnAnswer: '답은 텍스트, 수순을 담은 배열 또는 일수로 전달하세요.',
  argumentOutOfRange: '{least} 이상 {most} 이하의 숫자를 지정하세요.',
  argumentUnknown: '다음 중 하나를 지정하세요: {choices}.',
};
