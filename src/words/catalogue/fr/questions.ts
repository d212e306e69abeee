import type { Translation } from '../catalogue';

export const questions: Translation<'questions'> = {
  size: 'Taille : le côté d’un carré, ou les lignes et les colonnes, comme 10x20.',
  sizeIfEmpty: 'Laissez vide pour {rows}×{columns}.',
  colours: 'Combien de couleurs ?',
  coloursIfEmpty: 'Laissez vide pour un choix automatique.',
  seed: 'Graine : le même nombre redonne {kind, select, grid {la même grille} other {le même lac}}.',
  shape: 'Choisissez la forme de la glace',
  shapeName: '{shape, select, natural {Naturel} random {Aléatoire} solid {Tout gelé} other {Chenal}}',
  count:
    '{kind, select, grid {Combien de grilles différentes ? Elles vont} other {Combien de lacs différents ? Ils vont}} dans un seul fichier.',
  days: 'Quel jour les cygnes se rejoignent-ils ? Laissez vide pour n’importe quel jour.',
  optimum: 'Optimum : le plus petit nombre de coups qui inonde la grille. Laissez vide pour n’importe lequel.',
  greedy: 'L’algorithme glouton doit-il manquer l’optimum ?',
  anyGrid: 'N’importe quelle grille',
  anyGridDetail: 'Le glouton peut trouver l’optimum ou non',
  greedyLoses: 'Le glouton échoue',
  greedyLosesDetail: 'Inonder le plus de cases à chaque coup demande plus de coups',
  paintWhat: 'Que voulez-vous peindre ?',
  blankGrid: 'D’une seule couleur au départ',
  blankLake: 'Tout gelé au départ, avec les cygnes dans deux coins',
};
