import type { Translation } from '../catalogue';

export const command: Translation<'command'> = {
  commonOptions: 'Options courantes :',
  moreOptions: 'Autres options :',
  examples: 'Exemples :',
  exitStatus: 'Code de sortie :',
  language: 'la langue des messages (par défaut : celle du système)',
};
