import type { Translation } from '../catalogue';

export const judgeSetup: Translation<'judgeSetup'> = {
  title: 'Évaluer {name}',
  whichPuzzle: 'Quel puzzle résout-il ?',
  whichPuzzleOfAll: 'Quel puzzle résolvent-ils ?',
  lake: 'Lac des cygnes',
  lakeRule: 'La réponse est le jour de la rencontre',
  grid: 'Flood-It',
  gridRule: 'Toute suite de coups qui inonde la grille est acceptée',
  optimalGrid: 'Flood-It, solution optimale',
  optimalGridRule: 'Seul le minimum de coups est accepté',

  inputWay: 'Comment lit-il son entrée ?',
  outputWay: 'Où écrit-il sa réponse ?',
  standardInput: 'Entrée standard',
  standardOutput: 'Sortie standard',
  argumentFile: 'Un fichier passé en argument',
  inCommand: '{placeholder} dans la commande',
  fixedFile: 'Un fichier au nom fixe',
  suchAs: 'par exemple {name}',
  inputName:
    'Le nom du fichier que le programme lit. L’exécution a lieu dans un dossier temporaire : votre fichier reste intact.',
  outputName: 'Le nom du fichier que le programme écrit.',
  whichFormat: 'Dans quel format lit-il une grille ? Dans les exemples, « / » marque la fin d’une ligne.',
  build: 'La commande qui compile le programme dans le dossier {build}.',
  run: 'La commande qui exécute le programme. {source} désigne ce fichier.',
  runUnknown:
    'Le juge ne connaît pas ce langage. Indiquez la commande qui exécute le programme, avec {source} pour ce fichier.',

  mayPrintMore: 'Un programme peut-il afficher autre chose que sa réponse ?',
  strict: 'Non',
  strictRule: 'Comme sur un juge en ligne',
  lenient: 'Oui',
  lenientRule: 'Les invites et les messages de débogage sont ignorés',
  whoseLimits: 'Modifier les limites de quel programme ?',
  timeLimit: 'Temps processeur par test, en secondes. Laissez vide pour la limite par défaut ({usual, number} s).',
  memoryLimit: 'Mémoire par test, en mégaoctets. Laissez vide pour la limite par défaut ({usual, number} Mo).',

  addCases: 'Ajouter des tests pour {name}',
  writeCase: '{kind, select, lake {Écrire un nouveau lac} other {Écrire une nouvelle grille}}',
  writeCaseDetail: 'Dans un fichier à côté du programme. Le juge calcule la réponse',
  chooseFiles: 'Choisir des fichiers…',
  chooseFilesDetail:
    '{kind, select, lake {Chacun contient un ou plusieurs lacs} other {Chacun contient une ou plusieurs grilles}}',
  add: 'Ajouter',
  keepFailing: 'Garder le dernier contre-exemple',
  keepFailingDetail: 'Dans un fichier à côté du programme',
  casesAdded: '{name} est désormais aussi évalué sur {files}.',
};
