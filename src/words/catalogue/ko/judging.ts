import type { Translation } from '../catalogue';

export const judging: Translation<'judging'> = {};
