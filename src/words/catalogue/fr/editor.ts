import type { Translation } from '../catalogue';

export const editor: Translation<'editor'> = {};
