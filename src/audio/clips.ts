import { setAudioUse } from './audio-context.js';
import { SAMPLE_RATE, synthesise, type Sound } from './synth.js';

/** One sound that is playing. */
export interface Clip {
  setVolume(volume: number): void;
  stop(): void;
}

export interface ClipSettings {
  /** From -1 (left) to 1 (right). */
  pan: number;
  loop: boolean;
  onEnd(): void;
}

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
  { pan, loop, onEnd }: ClipSettings,
): Clip {
  const source = context.createBufferSource();
  const gain = context.createGain();
  const panner = context.createStereoPanner();
  source.buffer = bufferOf(context, sound);
  source.loop = loop;
  source.onended = onEnd;
  // A stopped source is freed only once a running context has ended it.
  setAudioUse(source, true);
  source.addEventListener('ended', () => {
    for (const node of [source, gain, panner]) node.disconnect();
    setAudioUse(source, false);
  });
  panner.pan.value = pan;
  source.connect(gain).connect(panner).connect(context.destination);
  source.start();
  return {
    setVolume: (volume) => (gain.gain.value = volume),
    stop(): void {
      source.onended = null;
      source.stop();
    },
  };
}

/** A plain `<audio>` element plays a file from any origin, with or without CORS. */
export function playFile(audio: HTMLAudioElement, { loop, onEnd }: ClipSettings, onError: () => void): Clip {
  audio.loop = loop;
  audio.currentTime = 0;
  audio.onended = onEnd;
  audio.onerror = onError;
  audio.play().catch((error: Error) => error.name === 'NotAllowedError' && onEnd());
  return {
    setVolume: (volume) => (audio.volume = volume),
    stop(): void {
      audio.onended = null;
      audio.pause();
    },
  };
}
