import type { JudgeMessages } from '../../../../core/judge/messages';

export const programs: Record<keyof JudgeMessages, string> = {
  // Why a case has its verdict
  programTimedOut: 'Temps dépassé : aucune réponse en {seconds, number} s',
  programWaits: 'Temps dépassé : le programme a attendu {seconds, number} s sans répondre',
  programTooSlow:
    'Temps dépassé : bonne réponse, mais en {seconds} s pour une limite de {limit, number} s sur cet ordinateur',
  programTooLarge:
    'Mémoire dépassée : bonne réponse, mais avec {megabytes, number} Mo pour une limite de {limit, number} Mo',
  programRanAway: 'Mémoire dépassée : le programme a été arrêté bien au-delà de ses {limit, number} Mo',
  programPrintsMore: 'Format de sortie incorrect : bonne réponse, mais accompagnée d’autre texte',
  programShouldUseErrors: 'Un juge n’accepte que la réponse : écrivez tout le reste sur la sortie d’erreur.',
  programShouldPrintDay: 'Affichez seulement le jour, sous forme d’entier.',
  programThrew: 'Erreur d’exécution : {exception}',
  programFlooded: 'Sortie illisible : plus de {mebibytes} Mio',
  programCrashed: 'Erreur d’exécution : {ending}{hasCause, select, true { ({cause})} other {}}',
  programSilent:
    'Sortie illisible : {hasFile, select, true {{missingFile} n’a pas été écrit} other {rien n’a été affiché}}',
  programGaveNoAnswer: 'Sortie illisible : elle ne contient aucune réponse',
  programMayWriteFile: 'Si la réponse est écrite dans un fichier, indiquez le nom de ce fichier comme sortie.',
  programMayPrintNumber:
    'Les coups qui suivent la première ligne inondent la grille. Si le nombre {number} sert au débogage, faites-le précéder d’un libellé.',

  // Why a program is not judged
  commandEmpty: 'La commande est vide.',
  commandUnclosedQuote: 'Un guillemet de la commande n’est pas fermé.',
  commandNotFound: '{command} est introuvable. Installez-le, ou indiquez son chemin.',
  commandNotStarted: '{command} n’a pas pu démarrer : {cause}.',
  programNotStarted: 'Le programme n’a pas pu démarrer.',
  languageUnknown:
    '{name} est écrit dans un langage que le juge ne connaît pas. Indiquez la commande complète qui l’exécute.',
  syntaxRefused: 'Erreur de compilation : {exception}.',
  buildFailed: 'Erreur de compilation : {command} n’a pas pu compiler le programme.',
  fixedNameOutside: '« {name} » n’est pas le nom d’un fichier du dossier où le programme s’exécute.',
  authorHasNoProgram:
    '{count, plural, =0 {Le dossier est vide.} other {Il n’y a aucun code source dans un langage connu, seulement {files}.}}',
  authorHasSeveralPrograms:
    'Plusieurs fichiers peuvent être le programme : {files}. Donnez le nom « main » au bon fichier, ou retirez les autres.',
  casesOfBothKinds: 'Les fichiers contiennent des lacs et des grilles : précisez ce que le programme résout.',
  noCasesOfKind: 'Les fichiers ne contiennent {kind, select, lake {aucun lac} other {aucune grille}}.',
  noCasesInFormat: 'Aucune des grilles ne peut être écrite au format {format}.',
  caseNotInFormat:
    'Cette grille de {rows}×{columns} ne peut pas être écrite au format {format} ; elle n’est donc pas évaluée.',
  setupNeedsLimit: 'Indiquez un nombre supérieur à 0, ou laissez vide pour la limite par défaut.',
  setupNeedsText: 'Ce champ ne peut pas être vide.',
  judgeFailed: 'Le juge a rencontré une erreur ({cause}).',
  judgeEnded: 'Le juge s’est arrêté trop tôt ({ending}).',
};
