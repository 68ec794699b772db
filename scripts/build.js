/** Builds `dist`. It prints nothing on success, since `npm pack` shares its output. */
import { writeFileSync } from 'node:fs';
import { build } from 'vite';
import { BUILD_SETTINGS } from './lib/bundle.js';
import { describeBoard } from './lib/describe-board.js';
import { describeGames } from './lib/describe.js';
import { LANGUAGES, TAGS } from './lib/entries.js';
import { buildLoader } from './lib/loader.js';
import { customElementsManifest, htmlData, webTypes } from './lib/manifests.js';
import {
  buildBoardScript,
  buildEngineModule,
  buildExtrasScript,
  buildGameScript,
  buildHeadlessScript,
  buildLocaleScript,
  buildModesScript,
} from './lib/self-contained.js';
import { emitDeclarations } from './lib/source-program.js';

await build(BUILD_SETTINGS);
emitDeclarations();

for (const tag of TAGS) await buildGameScript(tag, [tag]);
await buildGameScript('all', TAGS);
for (const tag of TAGS) await buildModesScript(tag);
await buildExtrasScript();
for (const language of LANGUAGES) await buildLocaleScript(language);
await buildBoardScript();
await buildLoader();
await buildHeadlessScript();
await buildEngineModule();

const elements = [...(await describeGames()), await describeBoard()];
const files = { 'custom-elements': customElementsManifest, 'html-data': htmlData, 'web-types': webTypes };
for (const [name, make] of Object.entries(files))
  writeFileSync(`dist/${name}.json`, `${JSON.stringify(make(elements))}\n`);
