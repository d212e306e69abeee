import type { Translation } from '../catalogue';

export const help: Translation<'help'> = {
  solveSummary: 'résoudre des grilles et des lacs et écrire chaque solution à côté de son puzzle',
  solveDescription:
    'Trouve comment inonder une grille en un minimum de coups, ou le jour où les cygnes d’un lac se rejoignent.',
  solveOut: 'écrire dans ce fichier ou ce dossier, ou sur la sortie standard avec « - »',
  solveNoWrite: 'n’écrire aucun fichier de solution',
  solveForce: 'remplacer un fichier même si ce n’est pas une solution',
  solveJson: 'afficher une ligne de JSON par puzzle',
  solveInputs:
    'Une grille est un fichier CSV de couleurs. Un lac commence par son nombre de lignes et de colonnes. Viennent ensuite ses cases : « . » pour l’eau, « X » pour la glace et « L » pour les deux cygnes.',
  solveWriting:
    'La solution de grid.csv est écrite dans grid.solution.csv, et celle de lake.txt dans lake.txt.solution.csv. Une solution existante est conservée si elle est au moins aussi courte. Un fichier que cette commande n’a pas écrit pour cette case de départ est d’abord copié dans grid.solution.csv.1.bak. Ctrl+C arrête la recherche et écrit la meilleure solution trouvée.',
  solveCollections:
    'Une collection (un fichier de plusieurs puzzles) a un seul fichier de solution, avec une ligne par puzzle. Après un arrêt, la même commande reprend à partir de ce fichier.',
  solveDone: 'terminé',
  solveFailed: 'entrée ou commande incorrecte, ou solution impossible à trouver ou à écrire',
  solveStopped: 'arrêt avant que chaque puzzle ait une solution',
  checkSummary: 'vérifier une solution et montrer ses erreurs, ou comparer plusieurs réponses',
  checkDescription:
    'Rejoue des solutions de grilles et de lacs et signale chaque erreur avec sa ligne. N’écrit aucun fichier.',
  checkPuzzles: 'une grille, un lac, une collection, un dossier, ou « - » pour l’entrée standard',
  checkAnswers: 'les fichiers ou dossiers à vérifier, ou « - » (par défaut : ce qu’écrit « solve »)',
  checkJson: 'afficher une ligne de JSON par réponse',
  checkCsv: 'afficher le tableau des scores pour un tableur',
  checkForms:
    'Pour une grille, la réponse contient une couleur par ligne, ou toutes les couleurs sur une seule ligne, éventuellement précédées de leur nombre. Pour un lac, c’est le jour, seul ou tel que l’écrit « solve ». Pour une collection, il faut une réponse par ligne.',
  checkComparing:
    'Un coup qui ne gagne rien donne lieu à un avertissement, mais la solution reste valide. Une solution valide est ensuite comparée à la meilleure trouvée dans le temps imparti. Chaque coup qui l’a allongée est signalé, avec une meilleure couleur, en précisant si c’est prouvé.',
  checkScoring:
    'Avec plusieurs réponses ou un dossier, les scores forment un seul tableau. Puzzles et réponses sont associés par leur nom : 12x12.csv avec 12x12.out, ou input3.txt avec output3.txt. Chaque dossier ou nom d’auteur a son total. Une réponse qui ne correspond à aucun puzzle est signalée.',
  checkValid: 'toutes les solutions sont valides',
  checkWrong: 'une réponse est incorrecte, absente ou sans puzzle',
  checkFailed: 'entrée ou commande incorrecte',
  generateSummary: 'créer des grilles ou des lacs, au hasard ou avec une réponse imposée',
  generateDescription: 'Crée une grille ou un lac à partir d’une graine et l’affiche sur la sortie standard.',
  generateGrid: 'Crée une grille qui utilise toutes ses couleurs.',
  generateLake: 'Crée un lac gelé avec deux cygnes.',
  generateColours: 'le nombre de couleurs, numérotées à partir de 0 ; s’écrit aussi --colours',
  generateOptimum: 'le nombre minimal de coups pour l’inonder',
  generateGreedyLoses:
    'exiger que l’algorithme glouton, qui gagne à chaque coup le plus de cases possible, ne soit pas optimal',
  generateShape: 'la forme de la glace',
  generateShapes: 'Formes :',
  generateDays: 'le jour où les cygnes se rejoignent',
  generateCount: 'le nombre de puzzles différents, dans un seul fichier',
  generateSeed: 'un nombre entier qui détermine le puzzle',
  generateNotes:
    'Les mêmes options et la même graine donnent exactement le même fichier sur toutes les machines. Sans --seed, une graine est choisie et affichée sur la sortie d’erreur. Avec --optimum ou --days, la taille et les couleurs non précisées sont choisies en conséquence. Si un tel puzzle ne peut pas être créé, le code de sortie est 2.',
  importSummary: 'lire la grille d’une capture d’écran',
  importDescription:
    'Trouve la grille dans la capture d’écran d’un jeu et l’affiche en CSV avec un nom pour chaque couleur.',
  importPicture: 'un fichier PNG ou JPEG, ou « - » pour l’entrée standard',
  importColours: 'le nombre de couleurs de la grille ; s’écrit aussi --colours',
  importNotes:
    'En cas de doute, aucune grille n’est affichée. La commande indique l’option à donner, et le code de sortie est 2.',
  traceSummary: 'afficher un puzzle jour par jour ou coup par coup, en Markdown ou en JSON',
  traceDescription:
    'Affiche côte à côte les étapes d’un puzzle, avec les files de chaque jour ou les cases que gagne chaque coup.',
  tracePuzzle: 'une grille, un lac, une collection, ou « - » pour l’entrée standard',
  traceAnswer: 'les coups à jouer sur une grille, ou « - » (par défaut : la meilleure solution)',
  traceJson: 'afficher une ligne de JSON par jour ou par coup',
  traceSwan: 'le cygne dont les files sont affichées, dans l’ordre de lecture',
  traceAllDays: 'continuer après la rencontre des cygnes, jusqu’à la fonte de toute la glace',
  traceIndex: 'le numéro du seul puzzle à afficher, dans une collection',
  traceNotes:
    'Pour un lac, la trace montre les cases et les quatre files (water, nextWater, swan et nextSwan) jour après jour, jusqu’à la rencontre des cygnes. Pour une grille, elle montre chaque coup, avec ce que gagnerait chaque couleur. Les coups sont ceux de la réponse, juste ou non, ou à défaut les meilleurs trouvés.',
  traceLimits: 'Le Markdown accepte jusqu’à {side}×{side} cases. Le JSON accepte tous les lacs.',
  sheetSummary: 'créer une fiche de puzzles à imprimer, avec le corrigé à part',
  sheetDescription:
    'Crée un fichier HTML de puzzles, avec les numéros des lignes et des colonnes, une légende et le corrigé.',
  sheetTitle: 'le titre de la fiche',
  sheetNoAnswers: 'omettre le corrigé, pour pouvoir envoyer le fichier à une classe',
  sheetNotes:
    'Ouvrez le fichier dans un navigateur et imprimez-le. Il est lisible en noir et blanc, et le corrigé commence sur une nouvelle page. Une fiche contient au plus {most} puzzles.',
};
