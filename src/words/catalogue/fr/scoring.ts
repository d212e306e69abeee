import type { Translation } from '../catalogue';

export const scoring: Translation<'scoring'> = {
  puzzle: 'Puzzle',
  answer: 'Réponse',
  status: 'Verdict',
  result: 'Résultat',
  best: 'Meilleur',
  proof: 'Preuve',
  excess: 'Écart',
  mistake: 'Première erreur',
  valid: 'valide',
  wrong: 'incorrecte',
  unreadable: 'illisible',
  missing: 'absente',
  ambiguous: 'ambiguë',
  unpaired: 'sans puzzle',
  unchecked: 'non vérifiée',
  totalOf: 'Total ({count, plural, one {# valide} other {# valides}})',
  allValid: 'toutes valides',
  someValid: '{valid, number} sur {count, number}',
  optimalCount: '{count, plural, one {# optimale} other {# optimales}}',
  wrongCount: '{count, plural, one {# incorrecte} other {# incorrectes}}',
  unreadableCount: '{count, plural, one {# illisible} other {# illisibles}}',
  missingCount: '{count, plural, one {# absente} other {# absentes}}',
  ambiguousCount: '{count, plural, one {# ambiguë} other {# ambiguës}}',
  unpairedCount: '{count, number} sans puzzle',
  uncheckedCount: '{count, plural, one {# non vérifiée} other {# non vérifiées}}',
  unmatched: 'Son nom ne correspond à aucun puzzle.',
  fitsSeveral: 'Son nom correspond à plusieurs puzzles.',
  ofAnother: 'Son nom correspond à un autre puzzle. Choisissez le fichier lui-même pour le vérifier avec ce puzzle-ci.',
  rivals: '{count, number} fichiers correspondent : {names}',
  brokenPuzzle: 'Le puzzle contient une erreur.',
  wastedMove: 'Le coup {move, number} ne gagne rien',
  summary: 'Réponses valides : {valid, number} sur {count, number}.',
  summaryWithMoves:
    'Réponses valides : {valid, number} sur {count, number}, avec {moves, plural, one {# coup} other {# coups}} au total.',
  summaryOverOptimum:
    'Réponses valides : {valid, number} sur {count, number}, avec {moves, plural, one {# coup} other {# coups}} au total, soit {excess, number} de plus que l’optimum.',
  summaryOverBestFound:
    'Réponses valides : {valid, number} sur {count, number}, avec {moves, plural, one {# coup} other {# coups}} au total, soit {excess, number} de plus que le meilleur total trouvé, qui n’est pas prouvé optimal.',
  duel: 'Sur {grids, plural, one {la seule grille résolue} other {les # grilles résolues}} par les deux, {leader} joue {lead, plural, =0 {autant de coups} one {# coup de moins} other {# coups de moins}} que son adversaire {other} : {wins, plural, one {# victoire} other {# victoires}}, {losses, plural, one {# défaite} other {# défaites}}.',
  noAnswersByName:
    'Aucun fichier ne porte le nom d’un puzzle, comme 12x12.out pour 12x12.csv, ou output3.txt pour input3.txt.',
  noAnswers: 'Aucun fichier ne ressemble à une réponse.',
  skippedPuzzles:
    '{count, plural, one {# fichier ignoré, qui ressemble} other {# fichiers ignorés, qui ressemblent}} à un puzzle et non à une réponse : {names}',
  skippedSources:
    '{count, plural, one {# fichier ignoré} other {# fichiers ignorés}} (code source, documents ou journaux) : {names}',
  skippedUnmatched:
    '{count, plural, one {# fichier ignoré, qui n’a} other {# fichiers ignorés, qui n’ont}} ni le nom d’un puzzle ni la forme d’une réponse : {names}',
};
