import {
  button,
  click,
  expect,
  frames,
  mount,
  mountFrame,
  OTHER_ORIGIN,
  playFor,
  press,
  record,
  replace,
  spy,
  until,
} from './support/page.js';

const SHARED = Symbol.for('scroll-shooter.audio');

/** A live set of the synthesised sounds that have started and not yet been stopped. */
function sounding() {
  const starts = spy(AudioBufferSourceNode.prototype, 'start');
  const stops = spy(AudioBufferSourceNode.prototype, 'stop');
  return () => starts.map(({ self }) => self).filter((source) => !stops.some(({ self }) => self === source));
}

describe('sound', () => {
  it('makes no context before a gesture, and then one for all games of all scripts', async () => {
    const games =
      '<gem-rush style="width: 300px"></gem-rush><star-raid style="width: 300px"></star-raid>'.repeat(10);
    const frame = await mountFrame({
      srcdoc: `<script src="/dist/cdn/gem-rush.js"></script><script src="/dist/cdn/star-raid.js"></script>${games}`,
    });
    const view = frame.contentWindow;
    let contexts = 0;
    view.AudioContext = new Proxy(view.AudioContext, { construct: (Context) => (contexts++, new Context()) });
    const [first, second, ...others] = view.document.querySelectorAll('gem-rush, star-raid');
    for (const game of others) Object.assign(game, { pilot: () => ({ action: true }), autostart: true });
    button(first, 'mute').click();
    button(first, 'mute').click();
    await frames(5);
    expect(contexts).to.equal(0);
    for (const game of [first, second]) await click(button(game, 'start'), frame.getBoundingClientRect());
    expect([contexts, second.phase]).to.deep.equal([1, 'playing']);
  });

  it('loops music during play only, and stops for mute, pause and removal', async () => {
    const live = sounding();
    const game = await mount('<gem-rush gem-lifetime="60"></gem-rush>');
    const loops = () => live().filter(({ loop }) => loop).length;
    await click(button(game, 'start'));
    expect(loops()).to.equal(1);
    for (const key of ['m', 'p']) {
      await press(key);
      expect(live()).to.have.length(0);
      await press(key);
      expect(loops()).to.equal(1);
    }
    game.remove();
    expect(live()).to.have.length(0);
    await until(() => window[SHARED].context.state !== 'running');
  });

  it('does not start for a Tab past a demo, or for typing in a slotted field', async () => {
    const live = sounding();
    const game = await mount('<star-raid><input slot="score"></star-raid>');
    game.pilot = () => ({});
    game.start();
    game.focus();
    for (const key of ['Tab', 'a', ' ']) await press(key);
    expect([game.querySelector('input').value, live().length]).to.deep.equal(['a ', 0]);
  });

  it('follows volume, and null silences one sound', async () => {
    const gains = spy(BaseAudioContext.prototype, 'createGain');
    const links = spy(AudioNode.prototype, 'connect');
    const game = await mount('<scroll-shooter volume="0.25"></scroll-shooter>');
    game.sounds = { music: null };
    await click(button(game, 'start'));
    expect(gains).to.have.length(0);
    await press(' ');
    await until(() => gains.length);
    expect(links[0].args[0].gain.value).to.equal(0.25);
  });

  it('resumes an interrupted context on the next gesture', async () => {
    const game = await mount('<gem-rush></gem-rush>');
    await click(button(game, 'start'));
    replace(window[SHARED].context, 'state', 'interrupted');
    const resumes = spy(AudioContext.prototype, 'resume');
    await press('ArrowLeft');
    expect(resumes.length).to.be.above(0);
  });

  it('plays on in silence without Web Audio', async () => {
    replace(window, SHARED, undefined);
    replace(window, 'AudioContext', undefined);
    const game = await mount('<scroll-shooter></scroll-shooter>');
    const log = record(game, ['problem']);
    await click(button(game, 'start'));
    await press(' ');
    await playFor(game, 10);
    expect([game.phase, log]).to.deep.equal(['playing', []]);
  });

  it('plays a file from another origin through a plain audio element', async () => {
    const plays = spy(HTMLMediaElement.prototype, 'play');
    const game = await mount('<gem-rush></gem-rush>');
    const log = record(game, ['problem']);
    game.sounds = { music: `${OTHER_ORIGIN}/tests/fixtures/beep.wav` };
    await click(button(game, 'start'));
    const audio = plays[0].self;
    await until(() => audio.readyState > 0);
    expect([audio.src, audio.crossOrigin, audio.loop, audio.volume, log]).to.deep.equal([
      game.sounds.music,
      null,
      true,
      0.5,
      [],
    ]);
  });

  it('falls back to the built-in sound, with one problem, when a file is missing', async () => {
    const live = sounding();
    const game = await mount('<gem-rush></gem-rush>');
    const log = record(game, ['problem']);
    game.sounds = { music: '/nowhere.wav' };
    await click(button(game, 'start'));
    await until(() => live().some(({ loop }) => loop));
    expect(log.map(({ code }) => code)).to.deep.equal(['sound']);
  });

  it('audio cues come from the side that is clear, once the player switches them on', async () => {
    const links = spy(AudioNode.prototype, 'connect');
    const pans = () => links.map(({ self }) => self.pan?.value).filter((pan) => Math.abs(pan) === 1);
    const game = await mount('<scroll-shooter obstacle-rate="0"></scroll-shooter>');
    await click(button(game, 'audio-cues'));
    await click(button(game, 'start'));
    await playFor(game, 10);
    expect(pans()).to.deep.equal([]);
    game.pilot = () => ({ left: true });
    await until(() => pans().length);
    expect(pans()[0]).to.equal(1);
  });
});
