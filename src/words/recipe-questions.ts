// What New Grid and New Lake ask: a size, the colours or the shape, and a seed.
import { dependsOnSeed, parseColours, parseSeed, parseSize, sizeText, type Parsed, type Recipe } from '../api/recipe';
import type { LakeShape } from '../core/lake/generate';
import type { ChoiceQuestion, Question, TextQuestion } from './question';
import { LAKE_SHAPES } from './recipes';

export const SIZE_PROMPT = 'Size: the side of a square, or rows and columns as in 10x20.';

export function seedPrompt(kind: Recipe['kind']): string {
  return `Seed: the same number gives the same ${kind} again.`;
}

/** Each offers what `recipe` has. An answer can change which questions follow it. */
export function questionsOn(recipe: Recipe): Question<Recipe>[] {
  const size: TextQuestion<Recipe> = {
    prompt: SIZE_PROMPT,
    value: sizeText(recipe),
    parse: (text) => parseSize(recipe.kind, text),
  };
  const variety =
    recipe.kind === 'lake'
      ? shapeQuestion(recipe.shape)
      : numberQuestion('How many colours?', 'colours', recipe.colours, parseColours);
  const seed = numberQuestion(seedPrompt(recipe.kind), 'seed', recipe.seed, parseSeed);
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
  const choices = (Object.keys(LAKE_SHAPES) as LakeShape[]).map((shape) => ({
    label: shape[0].toUpperCase() + shape.slice(1),
    description: LAKE_SHAPES[shape],
    isUsual: shape === usual,
    answer: { shape },
  }));
  return { prompt: 'How does the ice lie?', choices };
}
