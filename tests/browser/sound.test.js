import {
  afterTest,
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

const BEEP = '/tests/fixtures/beep.wav';

/**
 * Safari's rule: an element may play only if it was first played while a gesture was being handled.
 * Returns a live list of the plays that were allowed.
 */
function refuseOutsideGestures(countsGestures = () => true) {
  const { play } = HTMLMediaElement.prototype;
  const allowed = [];
  replace(HTMLMediaElement.prototype, 'play', function () {
    const isUnlocked = allowed.some(({ audio }) => audio === this);
    if (!isUnlocked && !(isHandlingGesture() && countsGestures()))
      return Promise.reject(new DOMException('Refused', 'NotAllowedError'));
    allowed.push({ audio: this, isMuted: this.muted });
    return play.call(this);
  });
  // `window.event` is unset for a listener in a shadow tree.
  let latest;
  const isHandlingGesture = () => latest?.isTrusted && latest.eventPhase !== Event.NONE;
  const listening = new AbortController();
  afterTest(() => listening.abort());
  for (const type of ['click', 'keydown'])
    addEventListener(type, (event) => (latest = event), { capture: true, signal: listening.signal });
  return allowed;
}

/** The URL of a minute of silence, as 8-bit WAV. */
function longFile() {
  const rate = 8000;
  const samples = new Uint8Array(60 * rate).fill(128);
  const words = (...values) => new Uint32Array(values);
  const format = words(16, 0x1_0001, rate, rate, 0x8_0001);
  const parts = [
    'RIFF',
    words(36 + samples.length),
    'WAVEfmt ',
    format,
    'data',
    words(samples.length),
    samples,
  ];
  return URL.createObjectURL(new Blob(parts, { type: 'audio/wav' }));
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
    // The last test's music is still fading, and signs off with the shared object.
    await until(() => !window[SHARED]?.users.size);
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

  it('primes each file once and unheard during a gesture, so that it plays outside one', async () => {
    const plays = refuseOutsideGestures();
    const game = await mount('<scroll-shooter obstacle-rate="0"></scroll-shooter>');
    const log = record(game, ['problem']);
    game.sounds = { shot: `${BEEP}?shot`, won: `${BEEP}?won`, music: null };
    await click(button(game, 'start'));
    await press('ArrowUp');
    expect(
      plays.map(({ audio, isMuted }) => [audio.getAttribute('src'), isMuted, audio.paused]),
    ).to.deep.equal([
      [game.sounds.shot, true, true],
      [game.sounds.won, true, true],
    ]);
    game.pilot = () => ({ action: true });
    await until(() => plays.length > 2);
    expect(plays[2].audio).to.equal(plays[0].audio);
    expect([plays[2].isMuted, log]).to.deep.equal([false, []]);
  });

  it('leaves the files of a muted game alone until it is unmuted', async () => {
    const plays = refuseOutsideGestures();
    const game = await mount('<gem-rush muted></gem-rush>');
    game.sounds = { won: BEEP };
    await click(button(game, 'start'));
    expect(plays).to.have.length(0);
    await press('m');
    expect(plays).to.have.length(1);
  });

  it('stands in for a refused file, with one problem, until a gesture primes it', async () => {
    let isGesture = false;
    const plays = refuseOutsideGestures(() => isGesture);
    const live = sounding();
    const game = await mount('<gem-rush gem-lifetime="60"></gem-rush>');
    const log = record(game, ['problem']);
    const isBuiltIn = () => live().some(({ loop }) => loop);
    game.sounds = { music: BEEP };
    await click(button(game, 'start'));
    await until(isBuiltIn);
    for (const key of ['p', 'p']) await press(key);
    await until(isBuiltIn);
    isGesture = true;
    for (const key of ['p', 'p']) await press(key);
    expect([plays.at(-1).isMuted, isBuiltIn()]).to.deep.equal([false, false]);
    expect(log.map(({ code }) => code)).to.deep.equal(['sound']);
  });

  it('goes on with the music after a pause or a mute, and begins it anew for a new run', async () => {
    const starts = spy(AudioBufferSourceNode.prototype, 'start');
    const [links, unlinks] = ['connect', 'disconnect'].map((name) => spy(AudioNode.prototype, name));
    const latest = () => starts.findLast(({ self }) => self.loop).args;
    const game = await mount('<gem-rush gem-lifetime="60"></gem-rush>');
    await click(button(game, 'start'));
    for (const key of ['p', 'm']) {
      const [startTime, offset] = latest();
      await until(() => window[SHARED].context.currentTime > startTime + 0.1);
      await press(key);
      await until(() => window[SHARED].context.state === 'suspended');
      expect(links.filter((link) => !unlinks.some(({ self }) => self === link.self))).to.have.length(0);
      await press(key);
      expect(latest()[1]).to.be.above(offset + 0.1);
    }
    await press('p');
    game.reset();
    game.start();
    await frames();
    expect(latest()[1]).to.equal(0);
  });

  it('does the same with a music file', async () => {
    const plays = spy(HTMLMediaElement.prototype, 'play');
    const game = await mount('<gem-rush gem-lifetime="60"></gem-rush>');
    game.sounds = { music: longFile() };
    await click(button(game, 'start'));
    const audio = plays[0].self;
    await until(() => audio.currentTime > 0.3);
    for (const key of ['p', 'm']) {
      await press(key);
      expect(audio.paused).to.equal(true);
      await press(key);
      expect([audio.paused, audio.muted, audio.currentTime > 0.3]).to.deep.equal([false, false, true]);
    }
    await press('p');
    game.reset();
    game.start();
    await null;
    expect([audio.paused, audio.currentTime < 0.1]).to.deep.equal([false, true]);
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
