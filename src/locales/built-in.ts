import { de } from './de.js';
import { en, type Locale } from './en.js';
import { es } from './es.js';
import { fr } from './fr.js';
import { ja } from './ja.js';

/** The languages that every script holds. */
export const BUILT_IN_LOCALES: Readonly<Record<string, Locale>> = { en, de, es, fr, ja };
