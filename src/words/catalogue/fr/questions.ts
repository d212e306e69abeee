import type { Translation } from '../catalogue';

export const questions: Translation<'questions'> = {
  size: 'Taille : le côté d’un carré, ou le nombre de lignes et de colonnes (10x20, par exemple).',
  sizeIfEmpty: 'Laissez vide pour {rows}×{columns}.',
  colours: 'Combien de couleurs ?',
  coloursIfEmpty: 'Laissez vide pour un choix automatique.',
  seed: 'Graine : le même nombre redonne {kind, select, grid {la même grille} other {le même lac}}.',
  shape: 'Choisissez le type de lac',
  shapeName: '{shape, select, natural {Naturel} random {Aléatoire} solid {Entièrement gelé} other {À chenal}}',
  count:
    '{kind, select, grid {Combien de grilles différentes ? Elles seront réunies} other {Combien de lacs différents ? Ils seront réunis}} dans un seul fichier.',
  days: 'Quel jour les cygnes doivent-ils se rejoindre ? Laissez vide pour ne rien imposer.',
  optimum: 'Optimum : le nombre minimal de coups pour inonder la grille. Laissez vide pour ne rien imposer.',
  greedy: 'L’algorithme glouton doit-il manquer l’optimum ?',
  anyGrid: 'Peu importe',
  anyGridDetail: 'L’algorithme glouton peut être optimal ou non',
  greedyLoses: 'Glouton non optimal',
  greedyLosesDetail: 'Gagner chaque fois le plus de cases possible allonge la partie',
  paintWhat: 'Que voulez-vous peindre ?',
  blankGrid: 'D’une seule couleur au départ',
  blankLake: 'Entièrement gelé au départ, avec les cygnes dans deux coins',
};
