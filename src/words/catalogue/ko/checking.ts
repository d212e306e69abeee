import type { Translation } from '../catalogue';

export const checking: Translation<'checking'> = {};
