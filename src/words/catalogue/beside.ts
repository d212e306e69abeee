import type { Language } from '../language';
import type { Catalogue } from './catalogue';

/** For a bundle on Node. The name is a variable, so that the bundler leaves the files apart. */
export function loadCatalogue(language: Language): Catalogue {
  const file = `./words.${language}.js`;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a message is needed at once
  return (require(file) as { catalogue: Catalogue }).catalogue;
}
