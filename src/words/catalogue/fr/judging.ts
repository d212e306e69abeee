import type { Translation } from '../catalogue';

export const judging: Translation<'judging'> = {
  group:
    '{group, select, tiny {Petits tests} random {Tests aléatoires} edge {Cas limites} worst {Pires cas} other {Fichiers}}',
  yourCases: 'Vos tests',
  building: 'Compilation avec {command}…',
  shrinking: 'Recherche d’un contre-exemple plus petit : {size}…',
  explaining: 'Recherche de la cause…',
  progress: '{number, number} sur {count, number} · {name}',

  caseResult: '{name} · {reason} ({usage})',
  accepted: '{reason}',
  groupResult: '{group} : {counts}',
  groupResultWithUsage: '{group} : {counts} (au plus {usage})',
  timeUsed: '{time} sur {limit, number} s',
  clockTimeUsed: '{time} sur {limit, number} s, en temps écoulé',
  memoryUsed: '{megabytes, number} Mo sur {limit, number} Mo',
  nothingMeasured:
    'Le temps processeur et la mémoire ne peuvent pas être mesurés sur cet ordinateur. Seul le temps écoulé est mesuré, et la mémoire n’est pas limitée.',
  peakNotMeasured: 'Sans /usr/bin/time, un bref pic de mémoire peut passer inaperçu. Installez le paquet « time ».',

  validCount:
    '{valid, plural, one {# solution valide} other {# solutions valides}}, {accepted, plural, =0 {aucune aussi courte} one {dont # aussi courte} other {dont # aussi courtes}} que la nôtre',
  notRunCount: '{count, plural, one {# non exécuté} other {# non exécutés}}',
  notJudgedCount: '{count, plural, one {# test impossible} other {# tests impossibles}} à évaluer',
  passed: 'Réussite : {counts}.',
  failed: 'Échec : {counts}.',
  stopped: 'Évaluation arrêtée : {counts}.',
  incomplete: 'Évaluation incomplète : {counts}.',
  rightButSlow: 'Réponses justes, mais en {time} sur cet ordinateur, pour une limite de {limit, number} s : {counts}.',
  outOfTime: 'Aucune mauvaise réponse, mais la limite de temps est dépassée : {counts}.',
  total: 'Au total, {moves, plural, one {# coup} other {# coups}}, contre {best, number} pour nos solutions.',
  totalOnSome:
    'Au total, {moves, plural, one {# coup} other {# coups}} pour {valid, plural, one {# grille} other {# grilles}} sur {all, number}, contre {best, number} pour nos solutions.',
  oursProven: 'Notre total est prouvé optimal.',
  oursUnproven:
    'Notre solution n’est pas prouvée optimale sur {count, plural, one {# grille} other {# grilles}}, et le total optimal est d’au moins {least, number}.',

  runProfile: 'Évaluer',
  stoppedBeforeVerdict: 'L’évaluation a été arrêtée avant le verdict de ce test.',
  needsTrust: 'L’évaluation exécute le programme. Il faut donc un espace de travail approuvé.',
  needsComputer:
    'L’évaluation exécute votre programme, ce qu’un navigateur ne peut pas faire. Utilisez VS Code sur un ordinateur ou dans un codespace. Ici, vous pouvez contrôler sa sortie avec « Vérifier la solution ».',
  openSourceFirst: 'Ouvrez d’abord le fichier source d’un programme.',
  saveSourceFirst: 'Enregistrez d’abord le programme dans un fichier sur un disque.',
  neverJudged: '{name} n’a pas encore été évalué. Évaluez-le d’abord, ou ouvrez un autre programme.',
};
