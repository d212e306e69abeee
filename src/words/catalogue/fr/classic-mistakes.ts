import type { Translation } from '../catalogue';

export const classicMistakes: Translation<'classicMistakes'> = {
  swanIsNotWater:
    'Il ne compte pas la case d’un cygne comme de l’eau. La glace voisine d’un cygne fond aussi le premier jour : faites donc aussi partir la fonte des deux cygnes.',
  meltsInChain:
    'La glace qui vient de fondre en fait fondre d’autre le même jour. Une seule couche fond par jour : gardez donc les cases qui viennent de fondre à part jusqu’au lendemain.',
  meltsDiagonally:
    'Il fait fondre la glace en diagonale. Seule l’eau au-dessus, au-dessous, à gauche ou à droite de la glace la fait fondre.',
  swimsDiagonally: 'Il laisse les cygnes nager en diagonale. Ils ne vont qu’en haut, en bas, à gauche et à droite.',
  allDiagonally:
    'Il compte les cases en diagonale comme voisines. La glace ne fond et les cygnes ne nagent qu’en haut, en bas, à gauche et à droite.',
  halfTheIce:
    'Il divise par deux la glace d’un seul trajet. Or tous les murs de glace fondent en même temps, et de tous les côtés.',
  dayLate: 'Il a un jour de retard. Des cygnes qui peuvent se rejoindre dès le début se rejoignent au jour 0.',
  dayEarly: 'Il a un jour d’avance. La première glace fond au jour 1.',
};
