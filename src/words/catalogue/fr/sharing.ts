import type { Translation } from '../catalogue';

export const sharing: Translation<'sharing'> = {
  solving: 'Résolution…',
  solvingMany: 'Résolution de {count, number} puzzles : {done, plural, one {# terminé} other {# terminés}}',
  copiedMoves: '{name} : {count, plural, one {# coup copié} other {# coups copiés}} en Markdown.',
  copiedLake: '{name} a été copié en Markdown, avec les files du {swan, select, 0 {premier} other {second}} cygne.',
  choosePuzzles: 'Choisir les puzzles à imprimer',
  sheetTitle: 'Enregistrer une fiche à imprimer',
  withAnswers: 'Avec le corrigé',
  withAnswersDetail: 'sur des pages à part, à imprimer',
  withoutAnswers: 'Sans le corrigé',
  withoutAnswersDetail: 'à donner en devoir',
  saveSheet: 'Enregistrer une fiche de {count, plural, one {# puzzle} other {# puzzles}}',
  savedWithAnswers:
    '{count, plural, one {# puzzle enregistré} other {# puzzles enregistrés}} dans {name}. Imprimez la fiche depuis un navigateur.',
  savedWithoutAnswers:
    '{count, plural, one {# puzzle enregistré} other {# puzzles enregistrés}} dans {name}, sans le corrigé.',
};
