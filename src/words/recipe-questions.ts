// What is asked about a random puzzle: a size, the colours or the shape, and a seed.
import { dependsOnSeed, parseColours, parseSeed, parseSize, sizeText, type Parsed, type Recipe } from '../api/recipe';
import { LAKE_SHAPES, type LakeShape } from '../core/lake/generate';
import { t } from './language';
import type { ChoiceQuestion, Question, TextQuestion } from './question';

/** Each offers what `recipe` has. An answer can change which questions follow it. */
export function questionsOn(recipe: Recipe): Question<Recipe>[] {
  const size: TextQuestion<Recipe> = {
    prompt: t('questions.size'),
    value: sizeText(recipe),
    parse: (text) => parseSize(recipe.kind, text),
  };
  const variety =
    recipe.kind === 'lake'
      ? shapeQuestion(recipe.shape)
      : numberQuestion(t('questions.colours'), 'colours', recipe.colours, parseColours);
  const seed = numberQuestion(t('questions.seed', { kind: recipe.kind }), 'seed', recipe.seed, parseSeed);
  return dependsOnSeed(recipe) ? [size, variety, seed] : [size, variety];
}

function numberQuestion(
  prompt: string,
  part: 'colours' | 'seed',
  usual: number,
  parse: (text: string) => Parsed<number>,
): TextQuestion<Recipe> {
  return {
    prompt,
    value: String(usual),
    parse(text) {
      const parsed = parse(text);
      return 'error' in parsed ? parsed : { value: { [part]: parsed.value } };
    },
  };
}

export function shapeQuestion(usual: LakeShape): ChoiceQuestion<{ shape: LakeShape }> {
  const choices = LAKE_SHAPES.map((shape) => ({
    label: t('questions.shapeName', { shape }),
    description: t(`shapes.${shape}`),
    isUsual: shape === usual,
    answer: { shape },
  }));
  return { prompt: t('questions.shape'), choices };
}
