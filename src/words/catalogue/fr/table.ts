import type { Translation } from '../catalogue';

export const table: Translation<'table'> = {
  name: 'Puzzle',
  size: 'Taille',
  result: 'Résultat',
  proof: 'Preuve',
  time: 'Temps',
  total: 'Total',
  proven: 'prouvé',
  atLeast: '≥ {least, number}',
  notSolved: 'non résolu',
  notSaved: 'non enregistré',
  puzzles: '{count, plural, one {# puzzle} other {# puzzles}}',
  somePuzzles: '{solved, plural, one {# puzzle} other {# puzzles}} sur {count, number}',
  someFiles: '{solved, plural, one {# fichier} other {# fichiers}} sur {count, number}',
  solved: 'Solution trouvée pour {puzzles}.',
  solvedAndProven:
    'Solution trouvée pour {puzzles} : {moves, plural, one {# coup} other {# coups}} au total, optimum prouvé.',
  solvedUnproven:
    'Solution trouvée pour {puzzles} : {moves, plural, one {# coup} other {# coups}} au total, {grids, plural, one {# grille} other {# grilles}} sans preuve d’optimalité.',
  noPuzzles: 'Rien dans ce dossier ne ressemble à une grille ou à un lac.',
  skipped:
    '{count, plural, one {# fichier ignoré, qui ne ressemble} other {# fichiers ignorés, qui ne ressemblent}} ni à une grille ni à un lac : {names}',
};
