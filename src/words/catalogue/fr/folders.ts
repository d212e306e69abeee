import type { Translation } from '../catalogue';

export const folders: Translation<'folders'> = {
  title: 'Résoudre le dossier',
  choose: 'Choisissez un dossier pour résoudre tous ses puzzles',
  results: 'Résultats',
  solving: 'Résolution : {done, number} sur {count, number}',
  noneSaved: 'Aucune solution n’est encore enregistrée.',
  troubledFiles: '{count, plural, one {# fichier est} other {# fichiers sont}} à examiner.',
  troubledPuzzles: '{count, plural, one {# puzzle est} other {# puzzles sont}} à examiner.',
  rowsCut: 'Les {shown, number} premières lignes sur {count, number} sont affichées. Le total les compte toutes.',
  unreadable: 'Impossible de lire {folder}. {reason}',
  missing: 'Ce dossier n’existe pas.',
  unsavedResult: '{result}. {reason}',
  outdated: 'Le fichier de solution ne résout pas la version actuelle du puzzle.',
  replaceAll: 'Remplacer {count, plural, one {# fichier} other {# fichiers}} de solution ?',
  replaceAllDetail:
    'Le contenu actuel de ces fichiers sera perdu. Le tableau indique pourquoi chacun n’a pas été remplacé.',
  skippedTitle: 'Fichiers ignorés',
  chooseSkipped: 'Choisissez un fichier pour l’ouvrir',
  notData: 'Code source, document ou image',
  excluded: 'Correspond au paramètre floodthaw.exclude',
  notAPuzzle: 'Écarté avec « Ignorer ce fichier »',
  unlikely: 'Ne ressemble ni à une grille ni à un lac',
  wouldRead: 'Si vous résolvez ce fichier seul, il est lu ainsi : {puzzle}.',
  solvedOne: 'Résolu : {cost}',
  solvedMany: '{count, plural, one {# puzzle résolu} other {# puzzles résolus}}',
};
