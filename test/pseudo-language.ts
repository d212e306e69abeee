// English with its letters swapped for Cyrillic ones. Any Latin word that still shows has bypassed the catalogue.
import fs from 'node:fs';
import path from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { buildSync } from 'esbuild';
import { en } from '../src/words/catalogue/en/all';

/** The language whose place it takes. What `Intl` adds in Korean, such as the "and" of a list, is not Latin either. */
export const PSEUDO = 'ko';

const FROM_A_TO_CYRILLIC = 0x410 - 0x41;

export function swapped(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => String.fromCharCode(letter.charCodeAt(0) + FROM_A_TO_CYRILLIC));
}

/** Its values are left as they are, so a literal that is handed in as a value shows too. */
function swappedMessage(message: string): string {
  const swap = (element) => {
    if (element.type === TYPE.literal) element.value = swapped(element.value);
    for (const option of Object.values(element.options ?? {})) option.value.forEach(swap);
  };
  if (!message.includes('{')) return swapped(message);
  const elements = parse(message, { ignoreTag: true });
  elements.forEach(swap);
  return printAST(elements);
}

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** `dist` is a copy of the build. */
export function replaceCatalogue(dist: string): void {
  const areas = mapValues(en, (messages) => mapValues(messages, swappedMessage));
  const contents = `
    import { catalogueOf } from './src/words/catalogue/catalogue';
    globalThis.words = { catalogue: catalogueOf('en', ${JSON.stringify(areas)}) };`;
  buildSync({
    stdin: { contents, resolveDir: process.cwd() },
    footer: { js: "if (typeof module === 'object') module.exports = words;" },
    bundle: true,
    outfile: path.join(dist, `words.${PSEUDO}.js`),
  });
}

/** `extension` is an installed copy. The targets of the manifest's links must go on working. */
export function replaceAllWords(extension: string): void {
  const english = JSON.parse(fs.readFileSync(path.join(extension, 'package.nls.json'), 'utf8'));
  const words = mapValues(english, (text) =>
    text.replace(/(\(command:.*?\))|\w/g, (all, link) => link ?? swapped(all)),
  );
  fs.writeFileSync(path.join(extension, `package.nls.${PSEUDO}.json`), JSON.stringify(words));
  replaceCatalogue(path.join(extension, 'dist'));
}

/** What is the same in every language, wherever it shows. */
const UNTRANSLATED = [
  /Flood & Thaw|floodthaw/g,
  /[\w./\\:-]*\.(csv|txt|out|js|png|md|html|bak)\b/g, // a file's name
  /(?<![\w-])--?[a-z][\w-]*/gi, // an option
  /\b[LX]+\b/g, // a lake's cells
  /\b(water|nextWater|swan|nextSwan)\b/g, // the queues, as programs name them
  /\b[A-Z]\b/g, // a key
];

/** The lines that have a Latin word, apart from the `names`. */
export function linesInLatin(text: string, names: readonly RegExp[]): string[] {
  const hasLatin = (line) =>
    /[a-z]/i.test([...names, ...UNTRANSLATED].reduce((rest, name) => rest.replace(name, ''), line));
  return [...new Set(text.split('\n').filter(hasLatin))];
}
