import type { Translation } from '../catalogue';

export const markHeadings: Translation<'markHeadings'> = {
  name: 'Programme',
  verdict: 'Verdict',
  passed: 'Réussis',
  file: 'Fichiers',
  tiny: 'Petits',
  random: 'Aléatoires',
  edge: 'Limites',
  worst: 'Pires',
  seconds: 'Temps',
  memory: 'Mémoire',
  moves: 'Coups',
  known: 'Meilleur',
  over: 'Écart',
};
