import type { Translation } from '../catalogue';

export const queues: Translation<'queues'> = {
  heading: 'Les quatre files',
  firstSwan: 'Premier cygne',
  secondSwan: 'Second cygne',
  swapTip: 'Partir de l’autre cygne',
  water: 'glace tout juste fondue',
  nextWater: 'glace qui va fondre',
  swan: 'cases tout juste atteintes',
  nextSwan: 'glace qui arrête le cygne',
  firstWater: 'toute l’eau, avec les cygnes',
  cells: 'Cases de la file',
  order: '(ligne, colonne), à partir de 1',
  empty: 'Cette file est vide.',
  size: '{cells, plural, one {# case} other {# cases}} dans {name}.',
  ofCell: 'Files : {names}',
  key: 'Dans la file « {name} »',
  keyOfFirstSwan: 'Dans la file « {name} » du premier cygne',
  keyOfSecondSwan: 'Dans la file « {name} » du second cygne',

  workSoFar: 'Cases visitées jusqu’ici',
  workInAll: 'Cases visitées jusqu’à la rencontre',
  rescanning: 'En reparcourant tout',
  rescanningTip:
    'Chaque jour, une nouvelle recherche depuis le cygne, et un parcours de tout le lac pour faire fondre la glace',
  fourQueues: 'Avec quatre files',
  fourQueuesTip: 'Chaque case de « water » et de « swan », une seule fois',
};
