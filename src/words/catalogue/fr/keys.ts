import type { Translation } from '../catalogue';

export const keys: Translation<'keys'> = {
  withShortcut: '{text} ({shortcut})',
  space: 'Espace',
  enter: 'Entrée',
  escape: 'Échap',
  home: 'Début',
  end: 'Fin',
  shiftJ: 'Maj+J',
};
