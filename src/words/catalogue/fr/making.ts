import type { Translation } from '../catalogue';

export const making: Translation<'making'> = {};
