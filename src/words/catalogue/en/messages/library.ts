import type { ArgumentMessages } from '../../../../core/message';

export const library: Record<keyof ArgumentMessages, string> = {
  argumentNotAPuzzle: 'Give the puzzle as text, as bytes, or as an array of rows.',
  argumentNotAnAnswer: 'Give the answer as text, as an array of moves, or as a day.',
  argumentOutOfRange: 'Give a number from {least} to {most}.',
  argumentUnknown: 'Give one of: {choices}.',
};
