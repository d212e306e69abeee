// For a bundle that can load no other file. The rest load only the language that they speak, from `words.LANGUAGE.js`.
import type { Language } from '../language';
import type { Catalogue } from './catalogue';
import { catalogue as en } from './en';
import { catalogue as fr } from './fr';
import { catalogue as ko } from './ko';

export const CATALOGUES: Record<Language, Catalogue> = { en, fr, ko };
