import type { Translation } from '../catalogue';

export const editor: Translation<'editor'> = {
  openPuzzleFirst: 'Ouvrez d’abord une grille ou un lac.',
  isSolutionFile: '{name} est un fichier de solution. Résolvez plutôt le puzzle qui l’accompagne.',
  browse: 'Parcourir…',
};
