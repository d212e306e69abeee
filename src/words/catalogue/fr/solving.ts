import type { Translation } from '../catalogue';

export const solving: Translation<'solving'> = {
  // What the views are playing
  stale: 'La solution ne correspond plus',
  shownUnsaved: '{shown} · non enregistrée',
  whyUnsaved: 'Le fichier de solution ne contient pas cette solution. « Résoudre » l’enregistre.',
  moveOf: 'Coup {step, number} sur {lastStep, number}',
  dayOf: 'Jour {step, number} · {lastThaw}',
  lastThaw: '{day, plural, =0 {pas de glace} other {dernière fonte le jour #}}',
  meetingDay: '{day, plural, =0 {Les cygnes peuvent déjà se rejoindre} other {Les cygnes se rejoignent le jour #}}',

  // What was found
  found: '{name}{isChanged, select, true {, avant sa modification} other {}} : {result}.',
  solutionsFound: '{count, plural, one {# solution trouvée} other {# solutions trouvées}}',
  yourGame: 'votre partie en {cost}',

  // A run over a collection
  carryingOn:
    'Reprise du fichier {file}, qui contient {done, plural, one {# ligne} other {# lignes}} sur {count, number}. ' +
    'Pour améliorer ou prouver les solutions déjà écrites, relancez la résolution une fois le fichier complet.',
  stopped:
    'L’exécution a été arrêtée : il reste {left, plural, one {# puzzle} other {# puzzles}} à résoudre sur {count, number}.' +
    '{canContinue, select, true { Relancez-la pour continuer.} other {}}',
};
