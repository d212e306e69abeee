import type { Translation } from '../catalogue';

export const importing: Translation<'importing'> = {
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
    '{unclear, plural, one {La couleur de la case située à la {place} est incertaine. Pour la choisir} ' +
    'other {Les couleurs de # cases sont incertaines (la première est à la {place}). Pour les choisir}}, ' +
    'utilisez « Lire la grille d’une image » dans VS Code.',
};
