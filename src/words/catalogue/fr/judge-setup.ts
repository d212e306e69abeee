import type { Translation } from '../catalogue';

export const judgeSetup: Translation<'judgeSetup'> = {
  title: 'Évaluer {name}',
  whichPuzzle: 'Quel puzzle résout-il ?',
  whichPuzzleOfAll: 'Quel puzzle résolvent-ils ?',
  lake: 'Lac des cygnes',
  lakeRule: 'Il affiche le jour',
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
    'Le nom du fichier qu’il lit. Il s’exécute dans un dossier temporaire, donc votre propre fichier reste intact.',
  outputName: 'Le nom du fichier qu’il écrit.',
  whichFormat: 'Dans quel format lit-il une grille ? Dans les exemples, / termine une ligne.',
  build: 'La commande qui le compile, dans le dossier {build}.',
  run: 'La commande qui l’exécute. {source} désigne ce fichier.',
  runUnknown: 'Le juge ne connaît pas ce langage. Indiquez la commande qui l’exécute, avec {source} pour ce fichier.',

  mayPrintMore: 'Un programme peut-il afficher plus que sa réponse ?',
  strict: 'Non',
  strictRule: 'Comme sur un juge en ligne',
  lenient: 'Oui',
  lenientRule: 'Les invites et le débogage sont ignorés',
  whoseLimits: 'Modifier les limites de quel programme ?',
  timeLimit: 'Secondes de temps processeur pour un cas. Laissez vide pour la limite habituelle de {usual, number} s.',
  memoryLimit: 'Mégaoctets pour un cas. Laissez vide pour la limite habituelle de {usual, number} Mo.',

  addCases: 'Ajouter des cas pour {name}',
  writeCase: '{kind, select, lake {Écrire un nouveau lac} other {Écrire une nouvelle grille}}',
  writeCaseDetail: 'Dans un fichier à côté du programme. Le juge calcule la réponse',
  chooseFiles: 'Choisir des fichiers…',
  chooseFilesDetail:
    '{kind, select, lake {Chacun contient un ou plusieurs lacs} other {Chacun contient une ou plusieurs grilles}}',
  add: 'Ajouter',
  keepFailing: 'Garder la dernière entrée en échec',
  keepFailingDetail: 'Dans un fichier à côté du programme',
  casesAdded: '{name} est désormais évalué aussi sur {files}.',
};
