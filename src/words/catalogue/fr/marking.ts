import type { Translation } from '../catalogue';

export const marking: Translation<'marking'> = {};
