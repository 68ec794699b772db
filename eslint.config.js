import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { TAGS } from './scripts/lib/entries.js';

/** The files of a game that run only in a browser. All its others are rules. */
const GAME_BROWSER_FILES = ['art/**', '{view,element,sounds,labels,lettering,audio-cues}.ts'];

/** Engines may round these differently, or they are not repeatable at all. */
const INEXACT =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh pow exp expm1 log log2 log10 log1p hypot cbrt';

const forbidImports = (...patterns) => ({
  'no-restricted-imports': [
    'error',
    {
      patterns: patterns.map((regex) => ({
        regex,
        message: 'See the import direction in docs/architecture.md.',
      })),
    },
  ],
});
const OTHER_GAMES = `/(${TAGS.join('|')})/`;
const BROWSER_CODE = '^lit|/(platform|element|art)/|/(view|element|sounds)\\.js';

export default defineConfig(
  globalIgnores(['dist', 'site', '.cache']),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['tests/browser/**'],
    languageOptions: { globals: globals.mocha },
  },
  {
    files: ['src/**'],
    extends: [lit['flat/recommended']],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['src/platform/**'], rules: forbidImports('^lit', '/(element|games)/') },
  { files: ['src/element/**'], rules: forbidImports('/games/') },
  { files: ['src/games/**'], rules: forbidImports(OTHER_GAMES) },
  {
    files: ['src/sim/**', 'src/games/**'],
    ignores: GAME_BROWSER_FILES.map((files) => `src/games/*/${files}`),
    rules: {
      ...forbidImports(BROWSER_CODE, OTHER_GAMES),
      'no-restricted-globals': [
        'error',
        ...'window document navigator performance Date Intl crypto setTimeout setInterval requestAnimationFrame localStorage'.split(
          ' ',
        ),
      ],
      'no-restricted-properties': [
        'error',
        ...INEXACT.split(' ').map((property) => ({ object: 'Math', property })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*=?$/]', message: 'Engines round ** differently.' },
      ],
    },
  },
);
