import type { Translation } from '../catalogue';

export const classicMistakes: Translation<'classicMistakes'> = {
  swanIsNotWater:
    'Il ne compte pas la case d’un cygne comme de l’eau. La glace voisine d’un cygne fond aussi le premier jour : la fonte doit donc partir aussi des cases des deux cygnes.',
  meltsInChain:
    'La glace qui vient de fondre en fait fondre d’autre le même jour. Une seule couche fond par jour : mettez donc de côté les cases qui viennent de fondre jusqu’au lendemain.',
  meltsDiagonally: 'Il fait fondre la glace en diagonale. Or la glace ne fond que si l’eau la touche par un côté.',
  swimsDiagonally: 'Il laisse les cygnes nager en diagonale. Or ils ne nagent qu’à l’horizontale et à la verticale.',
  allDiagonally:
    'Il considère les cases en diagonale comme voisines. Or la fonte et les cygnes n’avancent qu’à l’horizontale et à la verticale.',
  halfTheIce:
    'Il divise par deux le nombre de cases de glace d’un trajet. Or tous les murs de glace fondent en même temps, et de tous les côtés.',
  dayLate: 'Il a un jour de retard. Des cygnes qui peuvent se rejoindre dès le début se rejoignent le jour 0.',
  dayEarly: 'Il a un jour d’avance. La première glace fond le jour 1.',
};
