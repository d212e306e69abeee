// Which language the command speaks. It is settled before the arguments are parsed, since their help and errors need it.
import { spawnSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { Option } from 'commander';
import { IS_WINDOWS } from '../host/platform';
import { LANGUAGES, languageOf, t, type Language } from '../words/language';

/** A wrong `--lang` is refused later, in the system's language. */
export function chosenLanguage(): Language {
  const { lang } = parseArgs({ args: process.argv, options: { lang: { type: 'string' } }, strict: false }).values;
  return LANGUAGES.find((language) => language === lang) ?? languageOf(systemLocale());
}

export function languageOption(): Option {
  return new Option('--lang <language>', t('command.language'))
    .choices(LANGUAGES)
    .default(undefined, t('command.systemLanguage'));
}

function systemLocale(): string {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return LC_ALL || LC_MESSAGES || LANG || localeInSettings();
}

function localeInSettings(): string {
  if (IS_WINDOWS) return Intl.DateTimeFormat().resolvedOptions().locale;
  if (process.platform !== 'darwin') return '';
  // On a Mac, `Intl` knows only the variables. This prints a list such as ("ko-KR", "en-KR").
  const { stdout } = spawnSync('defaults', ['read', '-g', 'AppleLanguages'], { encoding: 'utf8' });
  return /\w+/.exec(stdout ?? '')?.[0] ?? '';
}
