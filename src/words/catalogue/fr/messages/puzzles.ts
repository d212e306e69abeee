import type { PuzzleMessages } from '../../../../core/puzzles/messages';

export const puzzles: Record<keyof PuzzleMessages, string> = {
  // Verdicts on one answer
  notASolution: 'Ce n’est pas une solution',
  verdictValid:
    'Valide : {length, plural, one {# coup} other {# coups}}{wasted, plural, =0 {} one {, dont # inutile} other {, dont # inutiles}}',
  verdictCompared:
    'Valide : {length, plural, one {# coup} other {# coups}}, {rank, select, optimal {optimum prouvé} ' +
    'unbeaten {rien de plus court n’a été trouvé (optimum ≥ {lowerBound, number})} ' +
    'aboveOptimum {{extra, number} de plus que l’optimum} other {{extra, number} de plus que la meilleure solution trouvée}}',
  verdictUnknownColours: 'Incorrect : {moves, plural, one {# coup} other {# coups}} d’une couleur absente de la grille',
  verdictCellsLeft:
    'Incorrect : il reste {cells, plural, one {# case} other {# cases}} après {length, plural, one {# coup} other {# coups}}',
  verdictRightDay: 'Correct : {day, plural, one {# jour} other {# jours}}',
  verdictWrongDay: 'Incorrect : les cygnes se rejoignent le jour {day, number}, et non le jour {claimed, number}',
  verdictWrongCell: 'Incorrect : le jour est bon, mais pas la case',

  // Files that are no answer
  answerEmpty: 'Le fichier est vide.',
  answerTooLarge: 'Le fichier est bien trop volumineux pour être une réponse à ce puzzle.',
  answerIsPuzzle: 'C’est un puzzle, et non une réponse.',

  // Answers to a collection
  verdictNoAnswer: 'Incorrect : aucune réponse',
  verdictAnswersValid:
    'Valide : {count, plural, one {# réponse} other {# réponses}}' +
    '{hasMoves, select, true {, {moves, plural, one {# coup} other {# coups}} au total} other {}}',
  verdictAnswersWrong: '{isWrong, select, true {Incorrect} other {Incomplet}} : {faults}',
  answersMissing:
    '{count, plural, =1 {Le puzzle {first, number} n’a pas de réponse.} other {' +
    '{isAll, select, true {Les puzzles} other {{count, number} des puzzles}} ' +
    '{first, number} à {last, number} n’ont pas de réponse.}}',
  answersExtra:
    'Le fichier a {extra, plural, one {# ligne} other {# lignes}} de trop pour {count, plural, one {# puzzle} other {# puzzles}}. ' +
    'Donnez une réponse par ligne.',
  changedInRun: 'Le fichier a changé pendant l’exécution.',
  notOnePuzzle: 'C’est une collection de {count, plural, one {# puzzle} other {# puzzles}}, et non un seul puzzle.',
  puzzleBroken:
    'Cette réponse n’a pas été vérifiée, car le puzzle {puzzle, number} (ligne {line} de son fichier) contient une erreur.',

  // Moves
  moveUnknown:
    'Le coup {move, number} joue la couleur {colour}, mais la grille {known, select, one {n’a que la couleur {colours}} ' +
    'range {n’a que les couleurs {lowest} à {highest}} few {n’a que les couleurs {colours}} other {n’a pas cette couleur}}.',
  moveAfterEnd:
    'Le coup {move, number} vient après la fin : la grille est d’une seule couleur {end, plural, =0 {dès le départ} other {après le coup #}}.',
  moveRepeats: 'Le coup {move, number} ne gagne rien : la zone inondée a déjà la couleur {colour}.',
  moveTouchesNothing:
    'Le coup {move, number} ne gagne rien : aucune case de couleur {colour} ne touche la zone inondée.',
  moveLoses: '{loss}',
  movesEndEarly:
    'Après le dernier coup, il reste {cells, plural, one {# case,} other {# cases, dont la première}} à la {first} (couleur {colour}).',
  movesOffByOne:
    'Les coups sont justes si l’on {shift, plural, =1 {ajoute} other {retire}} 1 à chacun : ' +
    'les couleurs de la grille commencent à {first}.',
  movesWithinLimit: 'Les coups respectent la limite du jeu ({limit, number}).',
  movesOverLimit: 'Le jeu autorise {limit, plural, one {# coup} other {# coups}}, mais il y en a {length, number}.',
  movesUnplayable: 'Ces coups ne peuvent pas être joués sur ce puzzle.',

  // The swans' meeting
  meetingTooEarly:
    'Le jour {claimed, number}, la glace sépare encore les cygnes. Ils se rejoignent le jour {day, number}, à la {place}.',
  meetingTooLate:
    'Les cygnes peuvent se rejoindre avant le jour {claimed, number} : le jour {day, number}, à la {place}.',
  meetingElsewhere:
    'Cette case ne fait pas partie des dernières à fondre sur un trajet entre les cygnes. Ils se rejoignent le jour {day, number}, à la {place}.',

  // A cell's hover
  cellInRegion: 'Couleur {colour}, dans une région de {cells, plural, one {# case} other {# cases}}',
  cellFloodedAtStart: 'Inondée dès le départ',
  cellFlooded: 'Inondée au coup {move, number} sur {length, number}',
  cellNeverFlooded: 'Jamais inondée par ces coups',
  cellInIce: 'Glace, dans une plaque de {cells, plural, one {# case} other {# cases}}',
  cellInPool:
    '{swan, select, first {Premier cygne} second {Second cygne} other {Eau}}, ' +
    'dans un bassin de {cells, plural, one {# case} other {# cases}}',
  cellThaws: 'Fond le jour {day, number}',
  cellOpenAtStart: 'Sans glace dès le départ',
  cellOnRoute: 'Sur le trajet par lequel les cygnes se rejoignent le jour {day, number}',

  // Sizes and numbers that a user types
  recipeNeedsSize: 'Indiquez le côté d’un carré (14) ou le nombre de lignes et de colonnes (10x20). Le minimum est 1.',
  recipeNeedsTwoCells: 'Il faut au moins 2 cases dans un lac, une par cygne.',
  recipeNeedsWholeNumber: 'Indiquez un entier de {least} à {most}.',
};
