import type { Translation } from '../catalogue';

export const keys: Translation<'keys'> = {
  withShortcut: '{text} ({shortcut})',
  space: 'Space',
  enter: 'Enter',
  escape: 'Esc',
  home: 'Home',
  end: 'End',
  shiftJ: 'Shift+J',
};
