import type { Translation } from '../catalogue';

export const printing: Translation<'printing'> = {
  solving: 'résolution',
  done: '{done, number} sur {count, number}',
  kept: '{name} (conservé, car il fait déjà aussi bien)',
  swansMeet: 'Les cygnes se rejoignent à la {place}.',
  oneColour: 'La grille est déjà d’une seule couleur.',
  notChecked: 'Non vérifié : le puzzle contient une erreur',
  warning: 'avertissement',
  warningOnLine: 'avertissement à la ligne {line}',
  doneEarlier: 'déjà résolu',
  noSuchPath: 'Ce fichier ou dossier n’existe pas.',
  folderUnreadable: 'Impossible de lire le dossier. {reason}',
  isSolution: 'C’est un fichier de solution, pas un puzzle.',
  skippedCopy: 'Ignoré, car c’est la copie d’un ancien fichier de solution.',
  skippedSolution: 'Ignoré, car c’est la solution d’un autre puzzle à résoudre.',
  notReached: 'L’exécution a été arrêtée avant la résolution de ce puzzle.',
  cutShort:
    'La recherche a été arrêtée. Sa solution n’est pas enregistrée, afin que la prochaine exécution cherche de nouveau.',
  scoringStopped:
    'La recherche a été arrêtée. Les verdicts sont définitifs, mais il peut manquer une meilleure solution ou une première erreur.',
  outputFailed: 'Impossible d’écrire sur la sortie standard. {reason}',
  holdsOther: 'Ce fichier contient autre chose. Utilisez --force pour le remplacer.',
  contested: 'La solution n’a pas été écrite. {objection} Utilisez --force pour remplacer ce fichier.',
  solutionNotWritten: 'Impossible d’écrire la solution dans {name}. {reason}',
  destinationIsInput: 'La solution n’a pas été écrite, car {name} est un fichier d’entrée.',
  destinationIsNoFile: 'La solution n’a pas été écrite, car {name} n’est pas un fichier ordinaire.',
  destinationIsTaken: 'La solution n’a pas été écrite, car {name} est réservé à celle du puzzle {puzzle}.',
  replaced: 'Le fichier {name}, qui contenait {content}, a été remplacé.',
  keptAs: 'L’ancien fichier est conservé sous le nom {name}.',
  made: 'Création : {puzzles}.',
  seed: 'Graine : {seed}',
};
