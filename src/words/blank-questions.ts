// What Paint a New Puzzle asks.
import { BLANK_GRID, BLANK_LAKE, parseBlankSize } from '../api/blank';
import { sizeText, type Design } from '../api/recipe';
import { t } from './language';
import type { Question } from './question';

export function questionsOnBlank(design: Design): Question<Design>[] {
  const choices = [
    { label: t('creating.grid'), description: t('questions.blankGrid'), answer: BLANK_GRID },
    { label: t('creating.lake'), description: t('questions.blankLake'), answer: BLANK_LAKE },
  ];
  return [
    {
      prompt: t('questions.paintWhat'),
      choices: choices.map((choice) => ({ ...choice, isUsual: choice.answer.kind === design.kind })),
    },
    {
      prompt: t('questions.size'),
      value: sizeText(design),
      parse: (text) => parseBlankSize(design.kind, text),
    },
  ];
}
