import { button, expect, frames, inside, mount, TAGS } from './support/page.js';

const LANGUAGES = ['en', 'de', 'es', 'fr', 'ja'];
const boxOf = (element) => element.getBoundingClientRect();

function expectWithin(node, frame, where) {
  const [inner, outer] = [node, frame].map(boxOf);
  const margins = [
    inner.top - outer.top,
    inner.left - outer.left,
    outer.bottom - inner.bottom,
    outer.right - inner.right,
  ];
  expect(Math.min(...margins, inner.width - 1), where).to.be.at.least(-0.6);
}

const SCREENS = {
  title: (game) => game.reset(),
  pause: (game) => (game.start(), game.pause()),
  end: (game) => game.stop(),
};

describe('in a small box', () => {
  for (const tag of TAGS) {
    for (const [width, height] of [
      [300, 250],
      [336, 280],
      [320, 480],
    ]) {
      it(`of ${width}×${height}, <${tag}> has the largest field that fits, and every screen whole in every language`, async () => {
        const game = await mount(
          `<${tag} muted player-name="Ada Lovelace" style="width: ${width}px; height: ${height}px"></${tag}>`,
        );
        button(game, 'slow').click();
        for (const orientation of ['landscape', 'portrait']) {
          Object.assign(game, { orientation }).reset();
          await frames(2);
          const canvas = inside(game, 'canvas');
          expect(inside(game, '.hud').offsetHeight).to.be.at.most(48);
          expect(Math.min(width - canvas.offsetWidth, height - 48 - canvas.offsetHeight)).to.be.within(0, 1);
          for (const lang of LANGUAGES) {
            game.lang = lang;
            for (const [screen, show] of Object.entries(SCREENS)) {
              show(game);
              await game.updateComplete;
              await game.updateComplete;
              const where = `${orientation} ${lang} ${screen}`;
              const [dialog, hud] = [inside(game, '.dialog'), inside(game, '.hud')];
              expect(dialog.scrollHeight, where).to.be.at.most(dialog.clientHeight + 1);
              expect(hud.scrollWidth, where).to.be.at.most(hud.clientWidth + 1);
              expectWithin(dialog, game, where);
              for (const node of dialog.querySelectorAll('button, .figure'))
                expectWithin(node, dialog, where);
            }
          }
        }
      });
    }
  }
});

describe('with larger text', () => {
  for (const size of ['150%', '200%']) {
    for (const style of ['width: 300px; height: 250px', 'width: 320px', '']) {
      it(`of ${size} and "${style}", the main button stays in view, and the rest can be scrolled to`, async () => {
        for (const tag of TAGS) {
          const game = await mount(
            `<style>html { font-size: ${size} }</style><${tag} lang="de" muted style="${style}"></${tag}>`,
          );
          for (const [screen, show] of Object.entries({
            help: () => button(game, 'help').click(),
            ...SCREENS,
          })) {
            show(game);
            await game.updateComplete;
            const [dialog, hud] = [inside(game, '.dialog'), inside(game, '.hud')];
            const buttons = [...dialog.querySelectorAll('button')];
            const where = `${tag} ${screen}`;
            expectWithin(dialog, game, where);
            expectWithin(buttons[0], dialog, where);
            expect(dialog.scrollWidth, where).to.be.at.most(dialog.clientWidth + 1);
            expect(hud.scrollWidth, where).to.be.at.most(hud.clientWidth + 1);
            dialog.scrollTop = dialog.scrollHeight;
            for (const each of [buttons[0], buttons.at(-1)]) expectWithin(each, dialog, `${where}, scrolled`);
          }
          game.parentElement.remove();
        }
      });
    }
  }
});
