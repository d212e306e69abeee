import type { Translation } from '../catalogue';

export const judging: Translation<'judging'> = {
  group:
    '{group, select, tiny {Très petits cas} random {Cas aléatoires} edge {Cas limites} worst {Pires cas} other {Fichiers}}',
  yourCases: 'Vos cas',
  building: 'Compilation avec {command}…',
  shrinking: 'Recherche d’une plus petite entrée en échec : {size}…',
  explaining: 'Recherche de la cause…',
  progress: '{number, number} sur {count, number} · {name}',

  caseResult: '{name} : {reason} ({usage})',
  accepted: '{reason}',
  groupResult: '{group} : {counts}',
  groupResultWithUsage: '{group} : {counts} (au plus {usage})',
  timeUsed: '{time} sur {limit, number} s',
  clockTimeUsed: '{time} sur {limit, number} s en temps réel',
  memoryUsed: '{megabytes, number} sur {limit, number} Mo',
  nothingMeasured:
    'Le temps processeur et la mémoire ne peuvent pas être mesurés sur cet ordinateur. Les durées sont en temps réel, et la mémoire n’est pas limitée.',
  peakNotMeasured: 'Sans /usr/bin/time, un bref pic de mémoire peut passer inaperçu. Installez le paquet « time ».',

  validCount:
    '{valid, plural, one {# solution valide} other {# solutions valides}}, dont {accepted, plural, one {# aussi courte} other {# aussi courtes}} que la nôtre',
  notRunCount: '{count, plural, one {# non exécuté} other {# non exécutés}}',
  notJudgedCount: '{count, plural, one {# cas impossible} other {# cas impossibles}} à évaluer',
  passed: 'Réussite : {counts}.',
  failed: 'Échec : {counts}.',
  stopped: 'Évaluation arrêtée : {counts}.',
  incomplete: 'Évaluation incomplète : {counts}.',
  rightButSlow: 'Réponses justes, mais en {time} sur cet ordinateur, pour une limite de {limit, number} s : {counts}.',
  outOfTime: 'Aucune mauvaise réponse, mais le temps est dépassé : {counts}.',
  total: 'Au total {moves, plural, one {# coup} other {# coups}}, contre {best, number} pour nos solutions.',
  totalOnSome:
    'Au total {moves, plural, one {# coup} other {# coups}} pour {valid, plural, one {# grille} other {# grilles}} sur {all, number}, contre {best, number} pour nos solutions.',
  oursProven: 'Notre total est prouvé optimal.',
  oursUnproven:
    'Notre solution n’est pas prouvée optimale sur {count, plural, one {# grille} other {# grilles}}, et le total optimal est d’au moins {least, number}.',

  runProfile: 'Évaluer',
  stoppedBeforeVerdict: 'L’évaluation a été arrêtée avant le verdict de ce cas.',
  needsTrust: 'L’évaluation exécute le programme. Il faut donc un espace de travail approuvé.',
  needsComputer:
    'L’évaluation exécute votre programme, ce qu’un navigateur ne peut pas faire. Utilisez VS Code sur un ordinateur ou dans un codespace. Ici, « Vérifier la solution » peut vérifier sa sortie.',
  openSourceFirst: 'Ouvrez d’abord le fichier source d’un programme.',
  saveSourceFirst: 'Enregistrez d’abord le programme dans un fichier sur un disque.',
  neverJudged: '{name} n’a pas encore été évalué. Évaluez-le d’abord, ou ouvrez un autre programme.',
};
