import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { openFromDisk } from '../package/support/browser.js';
import { installed, run, writeFolder } from '../package/support/project.js';
import surface from './0.1/surface.json';

test('0.1: every entry has its exports, and every path resolves', () => {
  const folder = writeFolder('compat-node', {
    'main.js': `import { existsSync } from 'node:fs';
      const exported = {};
      for (const entry of ${JSON.stringify(Object.keys(surface.entries))}) exported[entry] = Object.keys(await import(entry));
      const files = ${JSON.stringify(surface.files)}.filter((file) => existsSync(new URL(import.meta.resolve('scroll-shooter/' + file))));
      console.log(JSON.stringify({ exported, files }));`,
  });
  const { exported, files } = JSON.parse(run('node main.js', folder));
  for (const [entry, names] of Object.entries(surface.entries))
    expect(exported[entry], entry).toEqual(expect.arrayContaining(names));
  expect(files).toEqual(surface.files);

  expect(JSON.parse(readFileSync(`${installed}/package.json`, 'utf8'))).toMatchObject(surface.packageFields);
  for (const name of ['custom-elements', 'web-types', 'html-data'])
    expect(existsSync(`${installed}/dist/${name}.json`), name).toBe(true);
});

describe('0.1: a strict program compiles', () => {
  const compilerOptions = {
    strict: true,
    noImplicitOverride: true,
    noEmit: true,
    target: 'ES2022',
    lib: ['ES2022', 'DOM', 'DOM.Iterable'],
    module: 'NodeNext',
    jsx: 'react-jsx',
    types: [],
  };
  let folder;

  beforeAll(() => {
    folder = writeFolder('compat-types', {
      'tsconfig.json': JSON.stringify({ compilerOptions, include: ['*.ts', '*.tsx'] }),
      'tsconfig.vue.json': JSON.stringify({
        compilerOptions: {
          ...compilerOptions,
          module: 'ESNext',
          moduleResolution: 'Bundler',
          jsx: 'preserve',
          skipLibCheck: true,
        },
        vueCompilerOptions: { strictTemplates: true },
        include: ['*.vue'],
      }),
    });
    cpSync('tests/compat/0.1/program', folder, { recursive: true });
    // A copy beside the frameworks, so that its typings find them and the shared project stays as it is.
    cpSync(installed, `${folder}/node_modules/scroll-shooter`, { recursive: true });
    mkdirSync(`${folder}/node_modules/@types`);
    for (const name of ['vue', '@types/react'])
      symlinkSync(resolve('node_modules', name), `${folder}/node_modules/${name}`, 'junction');
  });

  test('with the elements, the headless entry and React', () => {
    expect(run(`npx tsc -p "${folder}"`)).toBe('');
  });

  test('with Vue', () => {
    expect(run(`npx vue-tsc -p "${folder}/tsconfig.vue.json"`)).toBe('');
  });
});

describe('0.1: the self-contained scripts, from file://', () => {
  const tags = Object.keys(surface.games);

  test.each([...tags.map((tag) => [tag, tag]), ['all', 'moon-rover']])(
    '%s.js speaks the five languages',
    async (script, tag) => {
      const languages = Object.entries(surface.helpLabels);
      const page = await openFromDisk(
        languages.map(([lang]) => `<${tag} lang="${lang}" style="width: 320px"></${tag}>`).join(''),
        {},
        script,
      );
      for (const [lang, label] of languages) {
        const button = page.locator(`${tag}[lang=${lang}] [part~=help-button]`);
        await expect.poll(() => button.textContent()).toContain(label);
      }
      const defined = await page.evaluate((names) => names.filter((name) => customElements.get(name)), tags);
      expect(defined).toEqual(script === 'all' ? tags : [tag]);
    },
  );

  test.each(['scroll-shooter', 'all'])('%s.js paints the three themes', async (script) => {
    const themes = surface.games['scroll-shooter'].attributes.theme.words;
    const page = await openFromDisk(
      themes
        .map((theme) => `<scroll-shooter theme="${theme}" seed="1" style="width: 200px"></scroll-shooter>`)
        .join(''),
      {},
      script,
    );
    const paintedPictures = (canvases) =>
      canvases
        .filter((canvas) => canvas.getContext('2d').getImageData(5, 5, 1, 1).data.slice(0, 3).some(Boolean))
        .map((canvas) => canvas.toDataURL());
    await expect
      .poll(async () => new Set(await page.locator('[part~=canvas]').evaluateAll(paintedPictures)).size)
      .toBe(3);
  });

  test('headless.js sets the global ScrollShooterHeadless', async () => {
    const page = await openFromDisk('', {}, 'headless');
    const result = await page.evaluate((replay) => {
      const { createGame, createPilot, verifyReplay } = globalThis.ScrollShooterHeadless;
      const game = createGame('gem-rush');
      game.step(createPilot('gem-rush')(game.snapshot()));
      return { tick: game.tick, verdict: verifyReplay(replay) };
    }, surface.run.replay);
    expect(result).toMatchObject({ tick: 1, verdict: surface.run.verdict });
  });
});
