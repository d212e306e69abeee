// The manifest's words, in each language.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CATALOGUES } from '../../../src/words/catalogue/all';

const read = (file: string) => JSON.parse(fs.readFileSync(file, 'utf8'));
const manifest = read('package.json');
const WORDS: Record<string, Record<string, string>> = {
  en: read('package.nls.json'),
  fr: read('package.nls.fr.json'),
  ko: read('package.nls.ko.json'),
};

/** Where the manifest holds something that a user reads. */
const SHOWN = /^(title|shortTitle|displayName|label|altText|description|markdownDescription|patternErrorMessage)$/;

function textsIn(part: object): string[] {
  return Object.entries(part).flatMap(([name, value]) => {
    if (value instanceof Object) return textsIn(value);
    return SHOWN.test(name) && value !== manifest.displayName ? [value] : [];
  });
}

test('every text of the manifest is a key, and every key is used', () => {
  const { description, ...rest } = WORDS.en;
  const texts = new Set(textsIn([manifest.contributes, manifest.capabilities]));
  expect(texts).toEqual(new Set(Object.keys(rest).map((key) => `%${key}%`)));
  // This one becomes a key only in the .vsix.
  expect(manifest.description).toBe(description);
});

test('the walkthrough’s pictures hold no words, since they cannot be translated', () => {
  const texts = manifest.contributes.walkthroughs
    .flatMap(({ steps }) => steps)
    .flatMap(({ media }) => fs.readFileSync(media.svg, 'utf8').match(/(?<=>)[^<]*\p{L}[^<]*/gu) ?? []);
  expect(texts).toEqual(['grid.csv']);
});

describe.each(Object.keys(WORDS))('in %s', (language) => {
  const words = WORDS[language];
  const titles = Object.keys(words).flatMap((key) => (key.startsWith('command.') ? words[key].replace('…', '') : []));

  test('every key is there, with the same links and code', () => {
    const shapeOf = (texts: Record<string, string>) =>
      Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, text.match(/`.*?`|\]\(.*?\)|…$/g)?.sort()]));
    expect(shapeOf(words)).toStrictEqual(shapeOf(WORDS.en));
  });

  test('a name in bold is a command’s title', () => {
    const names = Object.values(words).flatMap((text) => [...text.replace(/`.*?`/g, '').matchAll(/\*\*(.*?)\*\*/g)]);
    expect(titles).toEqual(expect.arrayContaining(names.map(([, name]) => name)));
  });

  test.each(['solve', 'keepSearching', 'openSolution', 'checkSolution', 'readAs', 'showLog'])(
    'the button %s has its command’s title',
    (name) => expect(CATALOGUES[language].format(`buttons.${name}`)).toBe(words[`command.${name}`]),
  );
});
