import type { Translation } from '../catalogue';

export const making: Translation<'making'> = {
  grids:
    '{count, plural, one {grille} other {grilles}} de {size} à {colours, plural, one {# couleur} other {# couleurs}}',
  lakes:
    '{count, plural, one {lac {shape, select, natural {naturel} random {aléatoire} solid {entièrement gelé} other {à chenal}}} other {lacs {shape, select, natural {naturels} random {aléatoires} solid {entièrement gelés} other {à chenal}}}} de {size}',
  withOptimum: '{grids} avec un optimum de {optimum, plural, one {# coup} other {# coups}}',
  greedyLoses: '{grids} où l’algorithme glouton n’est pas optimal',
  meetingOn: '{lakes} où les cygnes se rejoignent le jour {day, number}',
  set: 'série de {count, number} {puzzles}',
  generatingOne: '{kind, select, grid {Création de la grille…} other {Création du lac…}}',
  generatingSeveral:
    '{kind, select, grid {Création des grilles} other {Création des lacs}} : {made, number} sur {count, number}',
};
