import type { Translation } from '../catalogue';

export const resultsPage: Translation<'resultsPage'> = {
  progress: 'Progression',
  waiting: 'En attente',
  solving: 'Résolution en cours',
  proven: 'Résolu, optimum prouvé',
  unproven: 'Résolu, sans preuve d’optimalité',
  stopped: 'Non résolu',
  optimal: 'Valide, optimum prouvé',
  valid: 'Valide',
  judging: 'Évaluation en cours',
  passed: 'Accepté',
  missing: 'Absent',
  warning: 'Avertissement',
  error: 'Erreur',
};
