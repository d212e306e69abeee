import type { Translation } from '../catalogue';

export const pictures: Translation<'pictures'> = {};
