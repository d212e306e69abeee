import type { Translation } from '../catalogue';

export const paintMode: Translation<'paintMode'> = {
  newPuzzle: 'Peindre un nouveau puzzle',
  start: 'Peindre',
  startTip: 'Modifier les cases en peignant sur la grille',
  end: 'Terminer',
  bar: 'Peinture',
  brushes: 'Pinceaux',
  addColour: 'Autre couleur',
  saveTip: 'Enregistrer le fichier du puzzle',
  savedTip: 'Le fichier est enregistré',
  gridTip: 'Faites glisser pour peindre, ou utilisez les flèches et Espace.',
  lakeTip: 'Faites glisser pour peindre ou déplacer un cygne, ou utilisez les flèches et Espace.',
  swanTip: 'Choisissez la nouvelle place du cygne.',
  board:
    'Grille. Les flèches déplacent le curseur, et Espace peint. Maintenez Espace en vous déplaçant pour peindre une ligne.',
  title: 'peinture en cours',

  swan: 'Un cygne',
  startCell: 'Couleur {colour}, la case de départ',
  cursor: '{cell}, {place}.',
  brush: 'Pinceau : {name}.',

  tooLarge: 'Trop grande pour être résolue en direct',
  oneColour: 'Une seule couleur',
  range: 'de {least, number} à {most, number}',
  optimum: 'Optimum {range}',
  optimumAndGreedy: 'Optimum {range}, glouton {greedy, number}',
};
