import type { PaintMessages } from '../../../../core/puzzles/stroke';

export const painting: Record<keyof PaintMessages, string> = {
  paintedAnother: 'Not painted: the size of the puzzle has changed.',
  paintedUnreadable: 'Not painted: the text cannot be read. Fix it first.',
  paintedMisdecoded:
    'Not painted: VS Code shows some of the text as “\ufffd”, and saving would lose it. ' +
    'Reopen the text with its own encoding first.',
  paintedReadOnly: 'Not painted: the file is read-only.',
  paintedUnopenable: 'Not painted: VS Code cannot open the file as text to edit. It may be gone, or too large.',
  paintedWhileTyping: 'Not painted: the text kept changing. Try again.',
  paintedTotals: 'Not painted: the sums in the last row would be wrong. Remove that row first.',
  paintedWideColour:
    'Not painted: this file has one character for each cell, so it cannot hold colour {colour}. The highest is {largest}.',
  paintedExtraColour:
    'Not painted: the header allows {promised, plural, one {# colour} other {# colours}}. Raise that number in the text first.',
  paintedAmbiguous: 'Not painted: the file would then be read in another way. Choose its format with Read As… first.',
  nothingToUndo: 'There is no stroke to undo.',
  nothingToRedo: 'There is no stroke to redo.',
  typedSinceStroke: 'The text has been edited since that stroke. Undo in the text instead.',
  blankTooLarge: 'A blank board has at most {side, number} rows and {side, number} columns.',
};
