import type { Translation } from '../catalogue';

export const scoring: Translation<'scoring'> = {};
