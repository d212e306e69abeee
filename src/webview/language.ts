// A page imports this first. The editor has put the catalogue's script before the page's own.
import type { Catalogue } from '../words/catalogue/catalogue';
import { languageOf, speak } from '../words/language';

declare const words: { readonly catalogue: Catalogue };

speak(languageOf(document.documentElement.lang), () => words.catalogue);
