import type { Translation } from '../catalogue';

export const playing: Translation<'playing'> = {
  start: 'Jouer',
  startTip: 'Jouer vous-même à partir de cette étape',
  leave: 'Quitter la partie',
  bar: 'Votre partie',
  redo: 'Rétablir',
  hint: 'Indice',
  hintTip: 'Chercher le meilleur coup à partir d’ici',
  stopHint: 'Arrêter la recherche d’un indice',
  stopHintTip: 'Arrêter et garder le meilleur coup trouvé',
  review: 'Analyser',
  reviewTip: 'Aller aux coups qui ont allongé la partie',
  save: 'Enregistrer mes coups',
  saveTip: 'Enregistrer toute la partie dans un fichier de solution',

  clickOrType: 'Cliquez sur une case ou tapez le numéro d’une couleur.',
  click: 'Cliquez sur une case ou une couleur.',
  typing: 'Couleur {digits}… Autre chiffre, ou Entrée pour valider.',
  waiting: 'En attente du solveur…',
  searching: 'Recherche d’un indice.',
  over: 'Enregistrez vos coups ou annulez pour en essayer d’autres.',
  saved: 'Vos coups sont enregistrés. Annulez pour en essayer d’autres.',
  noSuchColour: 'La grille n’a pas de couleur {colour}.',
  alreadyFlooded: 'La grille est déjà inondée.',
  takesNothing: 'La couleur {colour} ne gagnerait rien ici.',
  notFinished: 'Vos coups n’inondent pas encore {name}. Terminez la partie pour les enregistrer comme solution.',

  hintProven: '{colour} est le meilleur coup, c’est prouvé : {total, plural, one {# coup} other {# coups}} en tout.',
  hintSoFar: '{colour} est le meilleur coup pour l’instant : {total, plural, one {# coup} other {# coups}} en tout…',
  hintFound:
    '{colour} est le meilleur coup trouvé, sans preuve : {total, plural, one {# coup} other {# coups}} en tout.',

  unknown: 'L’optimum n’est pas encore connu.',
  newBest: 'Un nouveau record, {total, plural, one {# coup} other {# coups}}, est à votre portée.',
  inReach:
    '{target, select, optimum {L’optimum} other {Le record}}, {best, plural, one {# coup} other {# coups}}, est encore à votre portée.',
  inDoubt:
    '{target, select, optimum {L’optimum} other {Le record}}, {best, plural, one {# coup} other {# coups}}, est peut-être hors de portée.',
  lost: '{target, select, optimum {L’optimum} other {Le record}}, {best, plural, one {# coup} other {# coups}}, est hors de portée : {now, number} au mieux.',
  lostOrWorse:
    '{target, select, optimum {L’optimum} other {Le record}}, {best, plural, one {# coup} other {# coups}}, est hors de portée : au moins {now, number}.',
  isOptimum: 'Inondée en {played, plural, one {# coup} other {# coups}}. C’est l’optimum !',
  uncompared: 'Inondée en {played, plural, one {# coup} other {# coups}} ! Résolvez la grille pour comparer.',
  beatsBest: 'Inondée en {played, plural, one {# coup} other {# coups}}, {by, number} de moins que le record !',
  equalsBest: 'Inondée en {played, plural, one {# coup} other {# coups}}. Vous égalez le record !',
  missed:
    'Inondée en {played, plural, one {# coup} other {# coups}}, {by, number} de plus que {target, select, optimum {l’optimum} other {le record}}.',

  setAside: 'Votre partie de {moves, plural, one {# coup} other {# coups}} est mise de côté.',
  setAsideByChange:
    'Le puzzle a changé. Votre partie de {moves, plural, one {# coup} other {# coups}} est mise de côté jusqu’à ce qu’il redevienne comme avant.',
  askToDiscard: 'Abandonner votre partie de {moves, plural, one {# coup} other {# coups}} et jouer à partir d’ici ?',
  askToDiscardChanged:
    'Abandonner votre partie de {moves, plural, one {# coup} other {# coups}}, jouée avant la modification du puzzle, et jouer à partir d’ici ?',
  resume: 'Reprendre',
  discard: 'Abandonner',
  keep: 'Garder ma partie',
  keepTip: 'Laisser votre partie de côté, sans en commencer une autre',
  discardAndPlay: 'Abandonner et jouer',
};
