import type { Translation } from '../catalogue';

export const exporting: Translation<'exporting'> = {};
