import type { Translation } from '../catalogue';

export const preview: Translation<'preview'> = {};
