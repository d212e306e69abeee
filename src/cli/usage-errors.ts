// commander's usage errors in the user's language. It gives them only as English sentences, so their parts are read back.
import { t } from '../words/language';
import { anyOf } from '../words/numbers';
import { quoted } from '../words/text';
import { placeholder } from './help';

type Rewording = readonly [pattern: RegExp, words: (...parts: string[]) => string];

const REWORDINGS: readonly Rewording[] = [
  [/^missing required argument '(\w+)'$/, (name) => t('usage.missingArgument', { argument: placeholder(name) })],
  [/^required option '([\w-]+).*' not specified$/, (option) => t('usage.missingOption', { option })],
  [/^option '([\w-]+)[^']*' argument missing$/, (option) => t('usage.missingValue', { option })],
  [
    /^option '([\w-]+)[^']*' argument '(.*)' is invalid\. (.*)$/s,
    (option, value, advice) => `${t('usage.invalidValue', { option, value: quoted(value) })} ${reworded(advice)}`,
  ],
  [/^Allowed choices are (.*)\.$/, (choices) => t('usage.giveOneOf', { choices: anyOf(choices.split(', ')) })],
  [
    /^option '([\w-]+).*' cannot be used with option '([\w-]+).*'$/,
    (option, other) => t('usage.conflict', { option, other }),
  ],
  [
    /^(unknown .*)\n\(Did you mean (?:one of )?(.*)\?\)$/s,
    (error, names) => `${reworded(error)} ${t('usage.didYouMean', { choices: anyOf(names.split(', ')) })}`,
  ],
  [/^unknown option '(.*)'$/s, (name) => t('usage.unknownOption', { name: quoted(name) })],
  [/^unknown command '(.*)'$/s, (name) => t('usage.unknownCommand', { name: quoted(name) })],
  [
    /^too many arguments.* Expected (\d+) arguments? but got (\d+)\.$/,
    (most, count) => t('usage.tooManyArguments', { most: Number(most), count }),
  ],
];

/** For commander's `outputError`, which also gets our own errors. Those pass unchanged. */
export function wordUsageError(text: string): string {
  return `error: ${reworded(text.replace(/^error: |\n$/g, ''))}\n`;
}

function reworded(text: string): string {
  for (const [pattern, words] of REWORDINGS) {
    const match = pattern.exec(text);
    if (match) return words(...match.slice(1));
  }
  return text;
}
