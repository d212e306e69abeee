// What Paint a New Puzzle asks.
import { BLANK_GRID, BLANK_LAKE, parseBlankSize } from '../api/blank';
import { sizeText, type Design } from '../api/recipe';
import type { Question } from './question';
import { SIZE_PROMPT } from './recipe-questions';

export function questionsOnBlank(design: Design): Question<Design>[] {
  const choices = [
    { label: 'Grid', description: 'Starts as one colour', answer: BLANK_GRID },
    { label: 'Lake', description: 'Starts as solid ice, with a swan in two corners', answer: BLANK_LAKE },
  ];
  return [
    {
      prompt: 'What do you want to paint?',
      choices: choices.map((choice) => ({ ...choice, isUsual: choice.answer.kind === design.kind })),
    },
    {
      prompt: SIZE_PROMPT,
      value: sizeText(design),
      parse: (text) => parseBlankSize(design.kind, text),
    },
  ];
}
