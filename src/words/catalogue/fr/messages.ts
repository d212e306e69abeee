import type { Translation } from '../catalogue';

export const messages: Translation<'messages'> = {};
