import type { Translation } from '../catalogue';

export const causes: Translation<'causes'> = {
  puzzle: '{kind, select, lake {un lac de {size}} other {une grille de {size}}}',
  failsOn: `{verdict, select,
    timeout {Le programme dépasse la limite de temps sur {puzzle}.}
    memory {Le programme dépasse la limite de mémoire sur {puzzle}.}
    longer {Le programme n’est pas optimal sur {puzzle}.}
    format {Le programme n’affiche pas que sa réponse sur {puzzle}.}
    crashed {Le programme plante sur {puzzle}.}
    other {Le programme échoue sur {puzzle}.}}`,
  mayHang: 'Il ne se termine peut-être jamais.',
  smallest: 'C’est le plus petit contre-exemple trouvé.',
  shrinkingStopped: 'La recherche d’un contre-exemple plus petit a été arrêtée.',
  shrinkingTimedOut: 'La recherche d’un contre-exemple plus petit a pris fin après {seconds, number} s.',
  expected: 'Attendu :',
  got: 'Obtenu :',
  nothing: '(rien)',
  standardError: 'Sortie d’erreur :',
  rewritten: 'Le programme n’a pas reçu votre fichier tel quel, mais le même puzzle, dans le format qu’il lit.',
  classicMistake: 'Ses réponses correspondent à une erreur classique.',
  secondMistake: 'Elles correspondent aussi à une seconde erreur.',
  notSaved: 'Le contre-exemple n’a pas été enregistré. {reason}',

  shape: 'Forme',
  perDoubling: 'Si le côté double',
  pace: 'Un lac de {size} demande {fewTime} pour {few, plural, one {# jour} other {# jours}}, et {manyTime} pour {many, plural, one {# jour} other {# jours}}.',
  explosive:
    'Sur les lacs entièrement gelés (solid), son temps d’exécution croît bien plus vite que s’il parcourait tout le lac chaque jour. Il se peut qu’il boucle sans fin, qu’il parcoure une liste pour chaque case ou qu’il mette plusieurs fois la même case dans sa file. Marquez une case quand elle entre dans la file, et non quand elle en sort.',
  daily:
    'Il refait donc son travail chaque jour. Il se peut qu’il parcoure tout le lac pour trouver la glace qui fond, ou qu’il fasse repartir le cygne de sa case de départ. Gardez dans une file les cases où la fonte et le cygne se sont arrêtés. Repartez de ces cases le lendemain.',
  steady:
    'Le nombre de jours compte donc peu, et le temps est proportionnel au nombre de cases. La méthode semble bonne, mais chaque case prend trop de temps.',

  seemsToRead: 'Son code source semble lire {input}.',
  seemsToWrite: 'Son code source semble écrire dans {output}.',
  seemsToReadAndWrite: 'Son code source semble lire {input} et écrire dans {output}.',
  argumentFile: 'un fichier passé en argument',
  addOptions: 'Ajoutez {options}.',
  addToCommand: 'Ajoutez {paths} à la commande.',
  setFiles: 'Indiquez-le avec « Configurer le juge ».',
  solvedNone: 'Il a reçu {input} et n’a résolu aucune grille dans ce format.',
  otherFormatWorks:
    'Il en résout une dans un autre format. {remedy, select, options {Ajoutez --give {format}.} other {Choisissez « {format} » avec « Configurer le juge ».}}',
  otherFormatMayWork:
    'Il attend peut-être un autre format. {remedy, select, options {Choisissez-en un avec --give.} other {Choisissez-en un avec « Configurer le juge ».}}',
  pypyMissing: 'PyPy est souvent plusieurs fois plus rapide, et Baekjoon le proposait. Il n’est pas installé ici.',
  pypyTime: 'Avec PyPy, ce test prend {time}.',
  pypyTimeOverMemory: 'Avec PyPy, ce test prend {time}, mais demande trop de mémoire.',
  usePypy:
    '{remedy, select, options {Pour l’évaluer avec PyPy, mettez pypy3 devant le fichier dans --run.} other {Pour l’évaluer avec PyPy, indiquez pypy3 dans « Configurer le juge ».}}',
};
