/** Portuguese. Model-written. */
import { addLocale } from '../registry.js';

addLocale('pt', { shared: { start: 'Começar' } });
