import type { Translation } from '../catalogue';

export const solving: Translation<'solving'> = {};
