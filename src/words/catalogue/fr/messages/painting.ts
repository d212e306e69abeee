import type { PaintMessages } from '../../../../core/puzzles/stroke';

export const painting: Record<keyof PaintMessages, string> = {
  paintedAnother: 'Impossible de peindre : la taille du puzzle a changé.',
  paintedUnreadable: 'Impossible de peindre : le texte est illisible. Corrigez-le d’abord.',
  paintedMisdecoded:
    'Impossible de peindre : VS Code affiche une partie du texte sous la forme « \ufffd », et l’enregistrement la perdrait. ' +
    'Rouvrez d’abord le texte avec le bon encodage.',
  paintedReadOnly: 'Impossible de peindre : le fichier est en lecture seule.',
  paintedUnopenable:
    'Impossible de peindre : VS Code ne peut pas ouvrir le fichier en tant que texte. Il a peut-être disparu, ou il est trop volumineux.',
  paintedWhileTyping: 'Impossible de peindre : le texte changeait sans cesse. Réessayez.',
  paintedTotals:
    'Impossible de peindre : les totaux de la dernière ligne deviendraient faux. Supprimez d’abord cette ligne.',
  paintedWideColour:
    'Impossible de peindre : ce fichier a un seul caractère par case et ne peut pas contenir la couleur {colour}. Le maximum est {largest}.',
  paintedExtraColour:
    'Impossible de peindre : l’en-tête autorise {promised, plural, one {# couleur} other {# couleurs}}. Augmentez d’abord ce nombre dans le texte.',
  paintedAmbiguous:
    'Impossible de peindre : le fichier serait ensuite lu autrement. Choisissez d’abord son format avec « Lire comme… ».',
  nothingToUndo: 'Il n’y a aucun trait à annuler.',
  nothingToRedo: 'Il n’y a aucun trait à rétablir.',
  typedSinceStroke: 'Le texte a été modifié depuis ce trait. Annulez plutôt dans le texte.',
  blankTooLarge: 'Un puzzle vierge a au plus {side, number} lignes et {side, number} colonnes.',
};
