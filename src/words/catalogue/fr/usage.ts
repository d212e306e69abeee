import type { Translation } from '../catalogue';

export const usage: Translation<'usage'> = {
  seeHelp: 'Ajoutez --help pour afficher l’aide.',
  missingArgument: 'Il manque l’argument « {argument} ».',
  missingOption: 'L’option {option} est obligatoire.',
  missingValue: 'L’option {option} demande une valeur.',
  invalidValue: '{value} n’est pas une valeur valide pour {option}.',
  giveOneOf: 'Indiquez {choices}.',
  conflict: '{option} ne peut pas s’utiliser avec {other}.',
  unknownOption: 'L’option {name} n’existe pas.',
  unknownCommand: 'La commande {name} n’existe pas.',
  didYouMean: 'Vouliez-vous dire {choices} ?',
  tooManyArguments:
    'Cette commande {most, plural, =0 {ne prend aucun argument} one {prend au plus # argument} other {prend au plus # arguments}}, mais en a reçu {count}.',
  giveStart: 'Indiquez {forms}.',
  giveWhole: 'Indiquez un nombre entier.',
  giveFileName: 'Indiquez un nom de fichier.',
  matchesSeveral: '{pattern} désigne {count, number} fichiers, mais il en faut un seul ici.',
  outIsInput: '{name} est un fichier d’entrée. Donnez un autre nom à --out.',
  outIsEmpty: '--out demande un chemin.',
  outAndJson: '--out - et --json utilisent tous deux la sortie standard. Essayez --json --no-write.',
  noFolder: 'Le dossier {name} n’existe pas.',
  outNeedsFolder: 'Avec plusieurs puzzles, --out doit désigner un dossier existant.',
  nameTheAnswer: 'Quand le puzzle vient de l’entrée standard, indiquez le fichier qui contient la réponse.',
  scoringStandardInput:
    'L’entrée standard ne peut pas figurer dans un tableau de scores. Enregistrez-la dans un fichier.',
  indexTooHigh: '{name} ne contient que {count, plural, one {# puzzle} other {# puzzles}}.',
  answerToLake: 'Un lac ne fond que d’une seule façon : ne donnez pas de réponse.',
};
