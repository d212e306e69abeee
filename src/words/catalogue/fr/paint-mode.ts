import type { Translation } from '../catalogue';

export const paintMode: Translation<'paintMode'> = {
  newPuzzle: 'Peindre un nouveau puzzle',
  start: 'Peindre',
  startTip: 'Modifier les cases au pinceau',
  end: 'Terminer',
  bar: 'Peinture',
  brushes: 'Pinceaux',
  addColour: 'Autre couleur',
  saveTip: 'Enregistrer le fichier du puzzle',
  savedTip: 'Le fichier est enregistré',
  gridTip: 'Peignez à la souris, ou avec les flèches et la touche Espace.',
  lakeTip: 'Peignez ou déplacez un cygne à la souris, ou avec les flèches et Espace.',
  swanTip: 'Choisissez la nouvelle place du cygne.',
  board:
    'Zone de peinture. Les flèches déplacent le curseur, et la touche Espace peint. Maintenez-la en vous déplaçant pour tracer un trait.',
  title: 'peinture en cours',

  swan: 'Un cygne',
  startCell: 'Couleur {colour}, la case de départ',
  cursor: '{cell}, {place}.',
  brush: 'Pinceau : {name}.',

  tooLarge: 'Trop grande pour être résolue en direct',
  oneColour: 'Une seule couleur',
  range: 'entre {least, number} et {most, number}',
  optimum: 'Optimum {range}',
  optimumAndGreedy: 'Optimum {range}, glouton {greedy, number}',
};
