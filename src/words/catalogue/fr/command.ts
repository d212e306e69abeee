import type { Translation } from '../catalogue';

export const command: Translation<'command'> = {
  language: 'la langue des messages (par défaut : celle du système)',
};
