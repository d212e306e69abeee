import type { Translation } from '../catalogue';

export const importing: Translation<'importing'> = {
  // What would settle each doubt
  severalBoards: 'L’image semble contenir plusieurs grilles. Recadrez-la sur celle que vous voulez.',
  cutOff:
    'Une partie de la grille semble masquée ou coupée. ' +
    'Si elle a bien {rows} lignes et {columns} colonnes, indiquez --size {rows}x{columns}.',
  size:
    'La grille semble avoir {rows} lignes et {columns} colonnes, mais ce n’est pas sûr. ' +
    'Indiquez sa taille, par exemple --size {rows}x{columns}.',
  colours:
    'La grille semble avoir {colours} couleurs, mais ce n’est pas sûr. ' +
    'Indiquez leur nombre, par exemple --colors {colours}.',
  cells:
    '{unclear, plural, one {La couleur de la case en {place} est incertaine. Pour la choisir} ' +
    'other {Les couleurs de # cases sont incertaines, dont la première en {place}. Pour les choisir}}, ' +
    'utilisez « Lire une grille depuis une image » dans VS Code.',

  // The command's help
  summary: 'lire une grille dans une capture d’écran',
  description:
    'Trouve la grille dans une capture d’écran d’un jeu, et l’affiche en CSV avec un nom pour chaque couleur.',
  pictureArgument: 'un fichier PNG ou JPEG, ou - pour l’entrée standard',
  sizeOption: 'le côté d’un carré, ou LIGNESxCOLONNES (par défaut : détecté)',
  coloursOption: 'le nombre de couleurs de la grille ; s’écrit aussi --colours (par défaut : détecté)',
  afterHelp:
    '\nEn cas de doute, la commande n’affiche aucune grille, indique comment lever\n' +
    'le doute et se termine avec le code 2.\n\nExemples :\n{examples}',
};
