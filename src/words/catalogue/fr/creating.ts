import type { Translation } from '../catalogue';

export const creating: Translation<'creating'> = {
  title: 'Nouveau puzzle',
  whichWay: 'Choisissez comment le créer',
  newGrid: 'Grille aléatoire',
  newGridDetail: 'Choisissez la taille et les couleurs',
  newLake: 'Lac aléatoire',
  newLakeDetail: 'Choisissez la taille et la forme de la glace',
  newGridToOrder: 'Grille à réponse choisie',
  newGridToOrderDetail: 'Choisissez le nombre de coups nécessaires',
  newLakeToOrder: 'Lac à réponse choisie',
  newLakeToOrderDetail: 'Choisissez le jour où les cygnes se rejoignent',
  paintNewPuzzle: 'Peindre un puzzle',
  paintNewPuzzleDetail: 'Partez d’une grille ou d’un lac vierge',
  readPicture: 'Grille d’après une image',
  readPictureDetail: 'Utilisez la capture d’écran d’un jeu',
  whichSample: 'Choisissez un exemple',
  grid: 'Grille',
  lake: 'Lac',
  program: 'Programme',
  programDetail: 'Évaluer un programme de lac qui contient un bug',
};
