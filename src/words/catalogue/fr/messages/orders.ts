import type { OrderMessages } from '../../../../core/puzzles/order-messages';

export const orders: Record<keyof OrderMessages, string> = {
  optimumTooLow:
    'Une grille à {colours, plural, one {# couleur} other {# couleurs}} demande au moins {fewestMoves, plural, one {# coup} other {# coups}}. ' +
    'Pour un optimum de {optimum, number}, indiquez au plus {mostColours, plural, one {# couleur} other {# couleurs}}.',
  optimumTooHigh:
    'Aucune grille de {rows}×{columns}{colours, plural, =0 {} one { à # couleur} other { à # couleurs}} ' +
    'ne demande plus de {most, plural, one {# coup} other {# coups}}. Pour un optimum de {optimum, number}, ' +
    'indiquez {isOneColour, select, true {plus de couleurs} other {une taille plus grande, ou n’en indiquez pas}}.',
  meetingDayTooLate:
    'Sur un lac de {rows}×{columns}, les cygnes se rejoignent au plus tard le jour {latest, number}. ' +
    'Pour le jour {days, number}, il faut que lignes et colonnes totalisent au moins {sum, number} : agrandissez le lac ou n’indiquez pas de taille.',
  greedyCannotLose:
    'L’algorithme glouton est forcément optimal s’il n’a aucun choix. Il faut au moins 2 lignes, 2 colonnes, 3 couleurs et un optimum de 2.',
  greedyHasTooManyColours:
    'Pour créer une grille où l’algorithme glouton n’est pas optimal, indiquez au plus {most} couleurs.',
  severalInOneColumn:
    'Plusieurs grilles d’une colonne seraient lues comme une seule. Indiquez plutôt une seule ligne, comme 1x20.',
  orderTooLarge:
    '{count, number} puzzles de {cells, plural, one {# case} other {# cases}} dépassent la limite de {most, number} cases au total. ' +
    'Demandez-en au plus {mostPuzzles, number}.',
  gridNotFound:
    '{found, plural, =0 {Aucune} one {Hormis la première, aucune} other {Hormis les # premières, aucune}} ' +
    'grille de {rows}×{columns} à {colours, plural, one {# couleur} other {# couleurs}}' +
    '{hasOptimum, select, true { avec un optimum de {optimum, plural, one {# coup} other {# coups}}} other {}}' +
    '{greedyLoses, select, true { où l’algorithme glouton n’est pas optimal} other {}} n’a été trouvée. Il n’en existe peut-être pas. ' +
    'Essayez une taille plus grande ou {greedyLoses, select, true {un autre nombre de} other {plus de}} couleurs, ou ne les indiquez pas.',
  tooFewDiffer:
    '{found, plural, one {Un seul puzzle différent a été trouvé} other {Seuls # puzzles différents ont été trouvés}} ' +
    'sur les {count, number} demandés. Demandez-en moins, ou fixez moins de conditions.',
};
