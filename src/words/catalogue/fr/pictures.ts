import type { Translation } from '../catalogue';

export const pictures: Translation<'pictures'> = {
  title: 'Grille d’après une image',
  titleFor: 'Grille d’après {name}',
  dialogTitle: 'Lire la grille d’une image',
  fileKind: 'Images',

  invitation: 'Collez une capture d’écran de votre jeu ou déposez-la ici.',
  howToDrop:
    'Les formats PNG et JPEG sont acceptés. Maintenez la touche Maj en déposant l’image, sinon VS Code risque de l’ouvrir dans un onglet.',
  choose: 'Choisir une image…',
  chooseAnother: 'Autre image…',
  reading: 'Recherche de la grille…',

  compare: 'Comparez la grille à l’image, puis cliquez sur « Résoudre ».',
  noBoard:
    'Aucune grille n’a été trouvée. Si cette capture d’écran en contient une, tracez un cadre autour. Une photo ne peut pas être lue.',
  solveTip: 'Ouvrir cette grille dans un fichier CSV et la résoudre',
  rows: 'Lignes',
  columns: 'Colonnes',
  colours: 'Couleurs',

  picture: 'L’image, avec le quadrillage trouvé',
  howToFrame:
    'Faites glisser un coin pour déplacer le quadrillage, ou tracez un cadre autour de la grille pour l’y chercher.',
  topLeft: 'Coin supérieur gauche. Les flèches le déplacent.',
  topRight: 'Coin supérieur droit. Les flèches le déplacent.',
  bottomLeft: 'Coin inférieur gauche. Les flèches le déplacent.',
  bottomRight: 'Coin inférieur droit. Les flèches le déplacent.',

  board: 'La grille. Les flèches sélectionnent une case, et les touches 1 à 9 changent sa couleur.',
  howToCorrect: 'Pour corriger une case, cliquez dessus, puis sur sa couleur.',
  selectedCell: 'Ligne {row}, colonne {column} : {colour}.',
  colourKey: 'Donner cette couleur à la case sélectionnée ({key})',

  doubtOfBoard: 'L’image semble contenir plusieurs grilles. Pour en choisir une autre, tracez un cadre autour.',
  doubtOfEdge: 'Une partie de la grille semble masquée ou coupée. Vérifiez que le quadrillage la couvre en entier.',
  doubtOfSize:
    'La taille de la grille est incertaine. Vérifiez le quadrillage ainsi que le nombre de lignes et de colonnes.',
  doubtOfColours: 'Les couleurs sont difficiles à distinguer. Vérifiez combien la grille en compte.',
  doubtOfCells:
    '{count, plural, one {La case marquée d’une croix est incertaine. Choisissez sa couleur sous la grille.} other {Les # cases marquées d’une croix sont incertaines. Choisissez leurs couleurs sous la grille.}}',
};
