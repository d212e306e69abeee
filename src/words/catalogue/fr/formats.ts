import type { Translation } from '../catalogue';

export const formats: Translation<'formats'> = {
  grid: 'Une grille seule, ligne par ligne',
  table: 'Une grille, avec des titres, des noms de colonnes ou un index',
  numbered: 'Une grille aux colonnes ou aux lignes numérotées',
  totalled: 'Une grille, suivie d’une ligne de totaux',
  digits: 'Une grille, avec un caractère par case',
  column: 'Une colonne, avec une couleur par ligne',
  sized: 'Une grille, précédée de sa taille',
  list: 'Une grille, en listes imbriquées',
  inline: 'Une grille, écrite sur une seule ligne',
  'game-id': 'Un identifiant de partie ou une partie enregistrée du Flood de Simon Tatham',
  lake: 'Un lac',
  lines: 'Une grille carrée par ligne',
  squares: 'Des grilles carrées séparées par des lignes vides',
  counted: 'Le nombre de grilles, puis le côté et les lignes de chacune',
  'until-0': 'Le côté et les lignes de chaque grille, jusqu’à un 0',
  boards: 'Des grilles, chacune précédée de sa taille',
  lakes: 'Des lacs, chacun précédé de sa taille',
};
