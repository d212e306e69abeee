import type { Translation } from '../catalogue';

export const checking: Translation<'checking'> = {
  // Lost moves
  playInstead: 'Coup {move, number} : jouez {better} et non {played}',
  leaveOut: 'Coup {move, number} : supprimez-le',
  stretch:
    '{isSeveral, select, true {Les coups {move, number} à {lastMove, number} coûtent} other {Le coup {move, number} coûte}} ' +
    'environ {cost, plural, one {# coup} other {# coups}} de plus',
  costCaption: 'coûte {cost, number}',
  costAndBetterCaption: 'coûte {cost, number} ; jouez {better}',
  shorterCaption: 'jouez {better} pour économiser {shorterBy, plural, one {# coup} other {# coups}}',
  costs:
    '{isSeveral, select, true {Les coups {move, number} à {lastMove, number} coûtent} other {Le coup {move, number} coûte}} ' +
    '{cost, plural, one {# coup} other {# coups}} de plus.',
  seemsToCost:
    '{isSeveral, select, true {Les coups {move, number} à {lastMove, number} semblent} other {Le coup {move, number} semble}} ' +
    'coûter {cost, plural, one {# coup} other {# coups}} de plus, mais ce n’est pas prouvé.',
  stopBefore: 'Arrêtez-vous avant {isSeveral, select, true {ces coups} other {ce coup}}.',
  playBetter: 'Jouez {better} et non {played}{shown, select, all {, puis {rest}.} some {, puis {rest}…} other {.}}',
  canEndSooner:
    'À partir du coup {move, number}, la partie peut finir {shorterBy, plural, one {# coup} other {# coups}} plus tôt.',
  lostMoves: '{lost, plural, =0 {Aucun coup perdu} one {# coup perdu} other {# coups perdus}}',
  lostMovesAtLeast:
    '{lost, plural, =0 {Aucun coup perdu trouvé} one {Au moins # coup perdu} other {Au moins # coups perdus}}',
  lostMovesAbout:
    '{lost, plural, =0 {Aucun coup perdu trouvé} one {Environ # coup perdu} other {Environ # coups perdus}}',
  lostMovesUpTo:
    '{isProven, select, true {} other {Environ }}{lost, plural, one {# coup perdu} other {# coups perdus}} jusqu’au coup {move, number}',

  // A move's caption and hover. In a caption, the singular is padded to the width of the plural.
  moveCaption: '{cells} {gain, plural, one {case, } other {cases,}} total {share}',
  moveTitle: '**Coup {move, number} sur {length, number}** · couleur {colour}',
  moveGains: '{gain, plural, =0 {Ne gagne rien.} one {Gagne # case.} other {Gagne # cases.}}',
  floodHolds:
    '{left, plural, =0 {Toute la grille est inondée.} ' +
    'other {La zone inondée couvre {flooded, plural, one {# case} other {# cases}} sur {cells, number} ({share}) ; il en reste #.}}',

  // The faults in a collection's answers. The first in the list gives the total.
  wrongAnswers: '{answers, plural, one {# réponse} other {# réponses}} sur {count, number}',
  missingAnswers:
    '{isFirst, select, true {{answers, plural, one {# réponse manquante} other {# réponses manquantes}} sur {count, number}} ' +
    'other {{answers, plural, one {# manquante} other {# manquantes}}}}',
  uncheckedAnswers:
    '{isFirst, select, true {{answers, plural, one {# réponse non vérifiée} other {# réponses non vérifiées}} sur {count, number}} ' +
    'other {{answers, plural, one {# non vérifiée} other {# non vérifiées}}}}',
  extraRows: '{extra, plural, one {# ligne} other {# lignes}} de trop',
};
