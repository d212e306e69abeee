// What a rule can check of the French: its typography, its elisions and its terms.
import fs from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { expect, test } from 'vitest';
import { fr } from '../../../src/words/catalogue/fr/all';

/** Every way in which a message can read, with each value left as `{name}`. */
function readingsOf(elements): string[] {
  const choicesOf = ({ type, value = 'count', options }): string[] => {
    if (options) return Object.values(options).flatMap((option) => readingsOf(option.value));
    return [type === TYPE.literal ? value : `{${value}}`];
  };
  return elements
    .map(choicesOf)
    .reduce((starts, choices) => starts.flatMap((start) => choices.map((choice) => start + choice)), ['']);
}

const messages = Object.values(fr).flatMap((area) => Object.values(area));
const manifest = Object.values<string>(JSON.parse(fs.readFileSync('package.nls.fr.json', 'utf8')));

/** Code and the addresses of links follow no French rule. */
const TEXTS = [...messages.flatMap((message) => readingsOf(parse(message, { ignoreTag: true }))), ...manifest].map(
  (text) => text.replace(/`.*?`|\(command:.*?\)/g, '{code}'),
);

test.each([
  ['a no-break space before : ; ? ! and »', /[^\u00a0][:;?!»]/, 'Jour : 3'],
  ['a no-break space after «', /«[^\u00a0]/, '« L'],
  ['a no-break space before a unit', /[\d}] (s|Mo|Mio)(?![\p{L}’])/u, '{limit} Mo'],
  ['guillemets, curly apostrophes and a one-character ellipsis', /["'“”]|\.\.\./, "l'eau"],
  [
    'no article or preposition to elide before a name',
    /\b(de|que|le|la) \{(name|file|other|text|played)\}/,
    'de {name}',
  ],
  ['one name for each thing', /entrée en échec|cas de test|étendues? d’eau|se rencontre|au jour\b/i, 'au jour 3'],
])('the French has %s', (_, fault, example) => {
  expect(example).toMatch(fault);
  expect(TEXTS.filter((text) => fault.test(text))).toEqual([]);
});
