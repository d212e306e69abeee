import type { ReadingMessages } from '../../../../core/formats/messages';

export const reading: Record<keyof ReadingMessages, string> = {
  // The file as a whole
  fileTooLarge: 'Le fichier dépasse la limite de {mebibytes} Mio.',
  tooManyCells: '{puzzle, select, lake {Le lac} other {La grille}} dépasse la limite de {limit, number} cases.',
  binaryPuzzle:
    'Ce n’est pas un puzzle : le fichier est binaire, ou en UTF-16 sans BOM. Si c’est du texte, enregistrez-le en UTF-8.',
  emptyFile: 'Ce n’est pas un puzzle : le fichier est vide.',
  notAPuzzle:
    'Ce n’est pas un puzzle : le texte commence par {text}. ' +
    'Une grille est faite de lignes de nombres ou de noms de couleurs, et un lac de lignes de « . », « X » et « L ».',
  notInFormat: 'Ce texte n’est pas au format « {format} ». Contenu attendu : {title}.',
  undecodable: 'Impossible de décoder ce texte. Enregistrez le fichier en UTF-8.',
  holdsRecords: 'Ce n’est pas un puzzle : c’est une liste d’enregistrements dont les colonnes sont {text}.',
  mostlyText: 'Ce n’est pas un puzzle : c’est surtout du texte, comme {text}.',
  rowsInterrupted: '{text} n’est pas une ligne du puzzle, mais d’autres lignes suivent.',

  // The cells and rows of a grid
  emptyGridCell: 'Cette case est vide ; chaque case doit avoir une couleur.',
  ambiguousColour:
    '{text} peut signifier {asDecimal} ou {asThousands} ; écrivez la couleur avec des chiffres seulement.',
  colourTooLarge: '{text} est trop grand pour une couleur ; la limite est {limit}.',
  negativeColour: '{text} est négatif ; les couleurs sont des entiers à partir de 0.',
  fractionalColour: '{text} n’est pas entier ; les couleurs sont des entiers à partir de 0.',
  notAColour: '{text} n’est pas une couleur ; les couleurs sont des entiers à partir de 0, écrits en chiffres.',
  notASymbol: '{text} n’est pas une couleur ; ici, chaque couleur est une lettre, un mot, un émoji ou #rrggbb.',
  misspeltColour: '{text} n’apparaît qu’une fois. Vouliez-vous écrire {meant} ?',
  letterInBothCases:
    '{upper} et {lower} peuvent être une seule couleur ou deux. Écrivez-les de la même façon, ou changez l’une des lettres.',
  tooManySymbols: 'La grille dépasse la limite de {limit, number} couleurs nommées. Utilisez des nombres.',
  leftOfGrid: '{text} se trouve à gauche de la grille.',
  strayQuote: 'Un guillemet de cette ligne est mal placé ou n’est pas fermé.',
  notAGridRow: 'Cette ligne ne fait pas partie de la grille.',

  // The cells and rows of a lake
  emptyLakeCell: 'Cette case est vide ; dans un lac, « . » représente l’eau, « X » la glace et « L » un cygne.',
  notALakeCell: '{text} n’a pas sa place dans un lac : « . » représente l’eau, « X » la glace et « L » un cygne.',
  thirdSwan: 'C’est un troisième cygne ; un lac en a exactement deux.',
  tooFewSwans:
    'Le lac {found, plural, =0 {n’a aucun cygne} other {n’a qu’un cygne}} ; il en faut exactement deux, notés « L ».',

  // Sizes that do not agree
  unevenRow:
    'La ligne {row} du puzzle a {found, plural, one {# case} other {# cases}} ; ' +
    'les {row, plural, =1 {suivantes} other {précédentes}} en ont {expected, number}.',
  rowUnlikeHeader:
    'La ligne {row} du puzzle a {found, plural, one {# case} other {# cases}} ; l’en-tête en annonce {expected, number}.',
  wrongGridShape: 'L’en-tête annonce {promised}, mais la grille a {found}.',
  wrongCellCount:
    'L’en-tête annonce {promised}, soit {cells, plural, one {# case} other {# cases}}, mais il y en a {found, number}.',
  moreColoursThanPromised:
    'L’en-tête annonce {promised, plural, one {# couleur} other {# couleurs}}, mais la grille en a {found, number}. Toutes sont conservées.',
  wrongLakeShape: 'L’en-tête annonce {promised}, mais le lac a {found}.',
  wrongLakeHeight:
    'L’en-tête annonce {promised, plural, one {# ligne} other {# lignes}}, mais le lac en a {found, number}.',

  // Game IDs
  randomSeed:
    'C’est une graine aléatoire, qui ne contient aucune case. Copiez plutôt l’identifiant de partie (Game ID).',
  otherSavedGame: 'Ce n’est pas un puzzle : c’est une partie enregistrée du jeu {text}, et non de Flood.',
  secondGameId: 'C’est un deuxième identifiant de partie ; un fichier n’en contient qu’un.',
  wrongGameIdLength:
    'L’identifiant de partie annonce {cells, plural, one {# case} other {# cases}}, {columns} en largeur et {rows} en hauteur, mais il en contient {found, number}.',
  notADigitOrLetter:
    '{text} n’est pas une couleur ; ici, chaque couleur est un chiffre ou une lettre (majuscule dans un identifiant de partie).',

  // Lists and collections
  notASquareLine: 'Cette ligne a {found, plural, one {# case} other {# cases}}, ce qui ne forme pas une grille carrée.',
  notASquare: 'Cette grille a {shape} : elle n’est pas carrée.',
  misplacedBracket:
    'Les crochets sont mal appariés ici ; une grille est une liste de lignes, et chaque ligne une liste de couleurs.',
  wrongPuzzleCount:
    'Cette ligne annonce {promised, plural, one {# puzzle} other {# puzzles}}, mais le fichier en contient {found, number}.',
  afterLastPuzzle: 'Cette ligne termine la liste des puzzles, mais d’autres suivent.',

  // What could be read another way
  ambiguous: '{doubt}',
  readPossibleText: '{text} a été lu comme une ligne du puzzle, mais c’est peut-être du texte.',
  skippedPossibleRow: '{text} a été ignoré, mais c’est peut-être une ligne du puzzle.',

  // Notes on what was not read as cells
  readAsSize: 'Cette ligne a été interprétée comme la taille : {shape}.',
  skippedLines:
    '{kind, select, separator {Ligne du séparateur ignorée} comment {Commentaires ignorés à partir de celui-ci} ' +
    'belowGrid {Texte ignoré sous la grille} belowLake {Texte ignoré sous le lac} ' +
    'belowGameId {Texte ignoré sous l’identifiant de partie} other {Titre ignoré}} : ' +
    '{text}{more, plural, =0 {} one { et # autre ligne} other { et # autres lignes}}.',
  skippedColumnNames: 'Les noms des colonnes ont été ignorés.',
  skippedColumnNumbers: 'La première ligne, qui numérote les colonnes, a été ignorée.',
  skippedIndex: 'La première colonne, qui est un index, a été ignorée.',
  skippedMargin:
    '{columns, plural, one {# colonne vide a été ignorée} other {# colonnes vides ont été ignorées}} à gauche.',
  skippedEmptyEnds: 'Les cases vides en fin de ligne ont été ignorées.',
  skippedGaps: 'Les lignes sans cases au milieu du puzzle ont été ignorées.',
  skippedOptimum: 'Le nombre après les cases a été ignoré : il est interprété comme le nombre de coups connu.',

  // The titles of quick fixes
  changeColour: 'Remplacer par {text}',
  changeLakeCell: 'Remplacer par {text}',
  changeHeader: 'Remplacer l’en-tête par {numbers}',
  removeInvisible: 'Supprimer le caractère invisible',
  makeComment: 'Mettre cette ligne en commentaire',
  separateCells: 'Séparer les cases comme dans les autres lignes',
  fixAll: 'Corriger les {count, number} fautes de frappe de ce type',

  // The start cell
  unknownStart:
    'La case de départ {text} n’est pas valide. Valeurs possibles : {forms}. ' +
    '{reader, select, library {Modifiez l’option « start ».} ' +
    'other {Modifiez le paramètre floodthaw.startCell, ou --start en ligne de commande.}}',
  startOutsideGrid:
    'La case de départ, ligne {row}, colonne {column}, est hors de cette grille de {rows}×{columns}. ' +
    '{reader, select, library {Modifiez l’option « start ».} ' +
    'other {Modifiez le paramètre floodthaw.startCell, ou --start en ligne de commande.}}',

  // Solution files
  binarySolution:
    'Ce n’est pas une solution : le fichier est binaire, ou en UTF-16 sans BOM. Si c’est du texte, enregistrez-le en UTF-8.',
  gridSolutionLayout: 'La solution d’une grille a un coup par ligne, ou tous ses coups sur une seule ligne.',
  lakeSolutionLayout: 'La solution d’un lac est le jour seul, ou une ligne sous « {header} ».',
  wrongMoveCount:
    'Cette ligne annonce {promised, plural, one {# coup} other {# coups}}, mais il y en a {found, number} ensuite.',
  skippedInAnswer: 'Texte ignoré dans {text}{more, plural, =0 {} one { et # autre ligne} other { et # autres lignes}}.',
  readAsCount: 'Le nombre {count} a été lu comme le nombre de coups, car les coups qui suivent inondent la grille.',
  moveMayBeCount:
    'La valeur {move} a été lue comme le premier coup, mais c’est peut-être le nombre de coups. Dans ce cas, mettez les coups sur une seule ligne.',
  notAWholeNumber: '{text} n’est pas un entier positif ou nul.',
  notANamedMove: '{text} n’est pas un coup. Écrivez chaque couleur comme dans la grille, par exemple « {example} ».',
  notANumberedMove: 'Cette ligne doit contenir le numéro {expected} et un seul coup.',
};
