import { setAudioUse } from './audio-context.js';
import { SAMPLE_RATE, synthesise, type Sound } from './synth.js';

/** One sound that is playing. */
export interface Clip {
  setVolume(volume: number): void;
  /** Returns how many seconds into the sound it has got. */
  stop(): number;
}

export interface ClipSettings {
  volume: number;
  /** From -1 (left) to 1 (right). */
  pan: number;
  loop: boolean;
  /** 0, or what `stop` returned. */
  from: number;
  onEnd(): void;
}

/** In seconds, so a fade is 98% done in 10 ms. Unlike a ramp, it starts from wherever the last one has got to. */
const FADE_TIME_CONSTANT = 0.0025;
/** Seconds that a stopped source plays on. The audio thread runs ahead of `currentTime`, so a fade may start late. */
const STOP_DELAY = 0.05;

const buffers = new WeakMap<Sound, AudioBuffer>();

function bufferOf(context: AudioContext, sound: Sound): AudioBuffer {
  let buffer = buffers.get(sound);
  if (!buffer) {
    const samples = synthesise(sound);
    buffer = context.createBuffer(1, samples.length, SAMPLE_RATE);
    buffer.getChannelData(0).set(samples);
    buffers.set(sound, buffer);
  }
  return buffer;
}

export function playSynthesised(
  context: AudioContext,
  sound: Sound,
  { volume, pan, loop, from, onEnd }: ClipSettings,
): Clip {
  const source = context.createBufferSource();
  const gain = context.createGain();
  const panner = context.createStereoPanner();
  const buffer = bufferOf(context, sound);
  const fadeTo = (level: number): void =>
    void gain.gain.setTargetAtTime(level, context.currentTime, FADE_TIME_CONSTANT);
  source.buffer = buffer;
  source.loop = loop;
  source.onended = onEnd;
  // A stopped source is freed only once a running context has ended it.
  setAudioUse(source, true);
  source.addEventListener('ended', () => {
    for (const node of [source, gain, panner]) node.disconnect();
    setAudioUse(source, false);
  });
  panner.pan.value = pan;
  // A sound's beginning has a soft edge of its own, and its middle has none.
  gain.gain.value = from ? 0 : volume;
  if (from) fadeTo(volume);
  source.connect(gain).connect(panner).connect(context.destination);
  const startTime = context.currentTime;
  source.start(startTime, from % buffer.duration);
  return {
    setVolume: fadeTo,
    stop(): number {
      source.onended = null;
      fadeTo(0);
      source.stop(context.currentTime + STOP_DELAY);
      return from + context.currentTime - startTime;
    },
  };
}
