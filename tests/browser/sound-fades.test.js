import { Speaker } from '../../dist/audio/speaker.js';
import { expect, replace } from './support/page.js';

const RATE = 48_000;
/** A sound in the centre has this share of its level in each channel. */
const CENTRE = Math.SQRT1_2;
/** Low, so that its own steps are small: 0.005 a sample. A cut at a crest is a step of 0.7. */
const tone = (decay) => ({ step: 1, voices: [{ wave: 'sine', gain: 1, decay, notes: 'A1' }] });
const CREST = 11.25 / 55;
const LARGEST_STEP = 0.012;

/** Renders what a speaker plays, given `[seconds, action]`s. Firefox cannot suspend a render, so the clock is set. */
async function render(actions, sound = tone(0)) {
  const context = new OfflineAudioContext(2, 2 * RATE, RATE);
  context.resume = context.suspend = async () => {};
  replace(window, Symbol.for('scroll-shooter.audio'), { context, users: new Set() });
  const speaker = new Speaker(
    (name) => ({ music: sound, shot: sound })[name],
    () => {},
  );
  speaker.configure(1, true);
  for (const [seconds, act] of actions) {
    replace(context, 'currentTime', seconds);
    act(speaker);
  }
  return (await context.startRendering()).getChannelData(0);
}

const between = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const largestStep = (samples) => peakOf(samples.subarray(1).map((sample, i) => sample - samples[i]));

const music = (speaker) => speaker.play('music');
const shot = (speaker) => speaker.play('shot');
const pause = (speaker) => speaker.pause();
const stopAll = (speaker) => speaker.stopAll();
const volume = (level) => (speaker) => speaker.configure(level, true);
const inTurn =
  (...actions) =>
  (speaker) =>
    actions.forEach((act) => act(speaker));

describe('fades', () => {
  for (const [kind, begin, change, levelAfter] of [
    ['an effect that restarts', shot, shot, 1],
    ['a pause or a mute', music, inTurn(pause, volume(0)), 0],
    ['the end of a run', music, (speaker) => speaker.stop('music'), 0],
    ['a new run', shot, stopAll, 0],
    ['a change of volume', music, volume(0.2), 0.2],
    ['a pause during a change of volume', music, inTurn(volume(0.2), pause), 0],
  ]) {
    it(`${kind} makes no step, and takes 10 ms`, async () => {
      const samples = await render([
        [0, begin],
        [CREST, change],
      ]);
      expect(samples[Math.floor(CREST * RATE)]).to.be.closeTo(CENTRE, 0.01);
      expect(largestStep(samples)).to.be.below(LARGEST_STEP);
      expect(peakOf(between(samples, CREST + 0.01, 0.5))).to.be.closeTo(levelAfter * CENTRE, 0.02);
    });
  }

  it('music fades in where it paused, however often and past the end of its loop', async () => {
    const dying = tone(2);
    const whole = await render([[0, music]], dying);
    const samples = await render(
      [
        [0, music],
        [CREST, pause],
        [0.3, pause],
        [CREST + 0.2, music],
        [1.3, pause],
        [1.4, music],
      ],
      dying,
    );
    expect(largestStep(samples)).to.be.below(LARGEST_STEP);
    for (const [from, delay] of [
      [0.5, 0.2],
      [1.5, 0.3],
    ]) {
      const expected = between(whole, from - delay, 2);
      const errors = between(samples, from, from + 0.2).map((sample, i) => sample - expected[i]);
      expect(peakOf(errors)).to.be.below(0.01);
    }
  });
});
