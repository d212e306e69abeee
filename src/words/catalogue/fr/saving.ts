import type { Translation } from '../catalogue';

export const saving: Translation<'saving'> = {
  // What came of saving
  written: 'Résultat enregistré dans {name}.',
  keptShorter: '{name} est conservé, car sa solution est plus courte ({cost}).',
  keptAsGood: '{name} est conservé, car il fait aussi bien.',
  alreadyHeld: '{name} contient déjà ces coups.',
  movesNotSaved: 'Vos coups ne sont pas enregistrés.',
  contested: 'Rien n’a été enregistré. {objection}',
  free: '{name} ne contient pas {count, plural, one {cette solution} other {ces solutions}}.',
  unplaced: '{count, plural, one {La solution n’est pas enregistrée} other {Les solutions ne sont pas enregistrées}}.',
  gone: 'Rien n’a été enregistré, car le puzzle a été déplacé, supprimé ou fermé.',
  changed: 'Rien n’a été enregistré, car le puzzle a changé.',
  leftBehind: '{name} n’a pas été déplacé. {reason}',
  nameTaken: '{name} existe déjà.',

  // Why a file is not replaced
  changedInRun: '{name} a été modifié par un autre programme pendant l’exécution.',
  unsavedEdits: '{name} contient des modifications non enregistrées.',
  notOurs: '{name} contient des données que Flood & Thaw n’a pas écrites.',
  played: '{name} contient des coups que vous avez joués et enregistrés.',
  notASolution: '{name} n’est pas un fichier de solution.',
  mayBeGrid: '{name} est peut-être une grille.',
  readOnly: '{name} est en lecture seule.',
  otherUse: '{name} contient {content}.',

  // What a file holds
  solution: 'une solution en {cost}',
  wrongAnswer: 'une réponse incorrecte',
  wrongMoves: 'une réponse incorrecte de {count, plural, one {# coup} other {# coups}}',
  somethingElse: 'autre chose',
  solutionOfNamesake: 'la solution du puzzle {name} ({cost})',
  solutionsFromStart: '{count, plural, one {# solution} other {# solutions}} depuis la case de départ {start}',
  solutionFromStart: 'une solution depuis la case de départ {start}',
  costFromStart: 'une solution en {cost} depuis la case de départ {start}',

  // The rows that a collection's solution file lost
  replacedRows: 'Contenu remplacé dans {file} : {rows}.',
  longerRows: '{count, plural, one {# solution plus longue} other {# solutions plus longues}}',
  wrongRows: '{count, plural, one {# réponse incorrecte} other {# réponses incorrectes}}',
  foreignRows: '{count, plural, one {# ligne} other {# lignes}} sans rapport',
  extraRows: '{count, plural, one {# ligne} other {# lignes}} après le dernier puzzle',
};
