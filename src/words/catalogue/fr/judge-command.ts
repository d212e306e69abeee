import type { Translation } from '../catalogue';

export const judgeCommand: Translation<'judgeCommand'> = {
  summary: 'tester votre programme et, s’il échoue, trouver le plus petit contre-exemple',
  description:
    'Exécute un programme sur des lacs ou des grilles et vérifie ses réponses. En cas d’échec, cherche le plus petit contre-exemple et la cause de l’erreur.',
  paths: 'des fichiers ou des dossiers de puzzles (par défaut : les tests intégrés)',
  run: 'la commande qui exécute le programme, son fichier source, ou un dossier de programmes ; l’option peut être répétée',
  kind: 'le puzzle que le programme résout',
  limit: 'la limite de temps processeur par test',
  memory: 'la limite de mémoire par test',
  save: 'enregistrer dans ce dossier le contre-exemple, les réponses et un rapport',
  input: 'le fichier que le programme lit, par exemple input.txt',
  output: 'le fichier que le programme écrit',
  give: 'le format dans lequel le programme reçoit une grille, par exemple spaces ou sized',
  lenient: 'accepter du texte autour de la réponse',
  optimal: 'refuser une solution valide plus longue que la nôtre',
  seed: 'la graine des tests intégrés',
  time: 'la durée de notre propre recherche sur chaque grille',
  json: 'afficher une ligne de JSON par test, puis un résumé',
  csv: 'afficher une ligne de notes par programme, pour un tableur',

  aboutInput:
    'Le programme reçoit chaque test sur son entrée standard et répond sur sa sortie standard. Pour utiliser plutôt des fichiers, mettez {input} et {output} dans la commande.',
  aboutSources:
    'À la place d’une commande, vous pouvez donner un fichier C, C++, Rust, Go, Java, Kotlin, Python, JavaScript ou TypeScript. Il est compilé une seule fois. Le programme s’exécute avec vos droits, sans bac à sable.',
  aboutLimits:
    'Pour un lac, les limites sont de {seconds, number} s et {megabytes, number} Mo, et davantage dans les langages plus lents, comme sur Baekjoon. Pour une grille, elles sont de {gridSeconds, number} s et de la moitié de la mémoire de cet ordinateur.',
  aboutShrinking:
    'Après une mauvaise réponse ou une erreur d’exécution, le juge cherche le plus petit contre-exemple pendant {seconds, number} s au plus.',
  aboutClasses:
    'Plusieurs programmes sont notés dans un même tableau. Leur dossier contient un fichier source ou un sous-dossier par auteur, dans l’un de ces langages.',
  exitDone: 'aucun échec',
  exitWrong: 'un test a échoué, ou l’un des programmes est absent ou ne compile pas',
  exitFailed: 'commande incorrecte, test impossible à évaluer, ou programme impossible à lancer',
  exitInterrupted: 'arrêt avant tout échec',

  needsCases: 'Indiquez des fichiers de puzzles, ou bien --kind lake ou --kind grid.',
  noStandardInput: 'Les tests ne peuvent pas venir de l’entrée standard.',
  savedAs: 'Contre-exemple enregistré dans {path}, avec les deux réponses à côté.',
  howToSave: 'Ajoutez --save DOSSIER pour garder ce contre-exemple.',
  reportKept: 'Son rapport est dans {reports}, et ses réponses dans {answers}.',
  reportsKept: 'Les rapports sont dans {reports}. Pour examiner les réponses : {command}',
};
