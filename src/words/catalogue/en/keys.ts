// The names of keys, as each keyboard prints them.
export const keys = {
  withShortcut: '{text} ({shortcut})',
  space: 'Space',
  enter: 'Enter',
  escape: 'Escape',
  home: 'Home',
  end: 'End',
  shiftJ: 'Shift+J',
};
