// What is asked about a puzzle with a chosen answer: first the answer, and then what is to suit it.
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
import { t } from './language';
import type { ChoiceQuestion, Question, TextQuestion } from './question';
import { shapeQuestion } from './recipe-questions';

type Part = 'optimum' | 'days' | 'size' | 'colours' | 'count' | 'seed';

/** Each offers what `order` has. An answer is refused if it cannot go with those before it. */
export function questionsOnOrder(order: Order): Question<Order>[] {
  const { kind } = order;
  const { rows, columns } = designFor({ ...order, size: undefined });
  const size = textQuestion(
    `${t('questions.size')} ${t('questions.sizeIfEmpty', { rows, columns })}`,
    'size',
    order.size && sizeText(order.size),
    optional((text) => parseSize(order.kind, text)),
    { ...order, count: 1, ...(order.kind === 'grid' && { colours: undefined }) },
  );
  const last = [
    textQuestion(t('questions.count', { kind }), 'count', order.count, parseCount, order),
    ...(orderDependsOnSeed(order) ? [textQuestion(t('questions.seed', { kind }), 'seed', order.seed, parseSeed)] : []),
  ];
  if (order.kind === 'lake') {
    const days = textQuestion(t('questions.days'), 'days', order.days, optional(parseDays));
    return [days, size, shapeQuestion(order.shape), ...last];
  }
  const colours = `${t('questions.colours')} ${t('questions.coloursIfEmpty')}`;
  return [
    textQuestion(t('questions.optimum'), 'optimum', order.optimum, optional(parseOptimum)),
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
    { label: t('questions.anyGrid'), description: t('questions.anyGridDetail'), greedyLoses: false },
    { label: t('questions.greedyLoses'), description: t('questions.greedyLosesDetail'), greedyLoses: true },
  ];
  return {
    prompt: t('questions.greedy'),
    choices: choices.map(({ greedyLoses, ...text }) => ({
      ...text,
      isUsual: greedyLoses === usual,
      answer: { greedyLoses },
    })),
  };
}
