// Tests are in English unless they ask for another language, whatever the machine's is.
import { CATALOGUES } from '../../src/words/catalogue/all';
import { speak } from '../../src/words/language';

process.env.LC_MESSAGES = 'C';
delete process.env.LC_ALL;
speak('en', (language) => CATALOGUES[language]);
