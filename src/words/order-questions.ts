// What New Grid to Order and New Lake to Order ask: first the answer, and then what is to suit it.
import {
  designFor,
  obstacleTo,
  orderDependsOnSeed,
  parseCount,
  parseDays,
  parseOptimum,
  type Order,
} from '../api/order';
import { parseColours, parseSeed, parseSize, sizeText, type Parsed } from '../api/recipe';
import type { ChoiceQuestion, Question, TextQuestion } from './question';
import { seedPrompt, shapeQuestion, SIZE_PROMPT } from './recipe-questions';

type Part = 'optimum' | 'days' | 'size' | 'colours' | 'count' | 'seed';

/** Each offers what `order` has. An answer is refused if it cannot go with those before it. */
export function questionsOnOrder(order: Order): Question<Order>[] {
  const suited = designFor({ ...order, size: undefined });
  const size = textQuestion(
    `${SIZE_PROMPT} Leave it empty for ${suited.rows}×${suited.columns}.`,
    'size',
    order.size && sizeText(order.size),
    optional((text) => parseSize(order.kind, text)),
    { ...order, count: 1, ...(order.kind === 'grid' && { colours: undefined }) },
  );
  const last = [
    textQuestion(`How many different ${order.kind}s? They go into one file.`, 'count', order.count, parseCount, order),
    ...(orderDependsOnSeed(order) ? [textQuestion(seedPrompt(order.kind), 'seed', order.seed, parseSeed)] : []),
  ];
  if (order.kind === 'lake') {
    const prompt = 'On which day do the swans meet? Leave it empty for any day.';
    return [textQuestion(prompt, 'days', order.days, optional(parseDays)), size, shapeQuestion(order.shape), ...last];
  }
  const optimum = 'Optimum: the fewest moves that flood the grid. Leave it empty for any.';
  const colours = 'How many colours? Leave it empty to suit the rest.';
  return [
    textQuestion(optimum, 'optimum', order.optimum, optional(parseOptimum)),
    ...((order.optimum ?? Infinity) > 1 ? [greedyQuestion(order.greedyLoses === true)] : []),
    size,
    textQuestion(colours, 'colours', order.colours, optional(parseColours), { ...order, count: 1 }),
    ...last,
  ];
}

/** The answer has to go with `earlier`, if that is given. */
function textQuestion(
  prompt: string,
  part: Part,
  usual: string | number | undefined,
  parse: (text: string) => Parsed<unknown>,
  earlier?: Order,
): TextQuestion<Order> {
  return {
    prompt,
    value: String(usual ?? ''),
    parse(text) {
      const parsed = parse(text);
      if ('error' in parsed) return parsed;
      // Greedy is not asked about below an optimum of 2, so an earlier answer must not linger.
      const value = {
        [part]: parsed.value,
        ...(part === 'optimum' && Number(parsed.value) < 2 && { greedyLoses: false }),
      };
      const error = earlier && obstacleTo({ ...earlier, ...value });
      return error ? { error } : { value };
    },
  };
}

function optional<Value>(parse: (text: string) => Parsed<Value>): (text: string) => Parsed<Value | undefined> {
  return (text) => (text.trim() === '' ? { value: undefined } : parse(text));
}

function greedyQuestion(usual: boolean): ChoiceQuestion<Order> {
  const choices = [
    { label: 'Any Grid', description: 'Greedy may find the optimum or not', greedyLoses: false },
    { label: 'Greedy Loses', description: 'Always flooding the most cells takes more moves', greedyLoses: true },
  ];
  return {
    prompt: 'Must a greedy player miss the optimum?',
    choices: choices.map(({ greedyLoses, ...text }) => ({
      ...text,
      isUsual: greedyLoses === usual,
      answer: { greedyLoses },
    })),
  };
}
