import { SAMPLE_RATE, synthesise, type Sound } from './synth.js';

/** One sound that is playing. */
export interface Clip {
  setVolume(volume: number): void;
  /** Returns how many seconds in it was, for music to go on from. */
  stop(): number;
}

export interface ClipSettings {
  /** From -1 (left) to 1 (right). */
  pan: number;
  loop: boolean;
  offset: number;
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

export function playSynthesised(context: AudioContext, sound: Sound, { pan, loop, offset, onEnd }: ClipSettings): Clip {
  const source = context.createBufferSource();
  const gain = context.createGain();
  const panner = context.createStereoPanner();
  const buffer = bufferOf(context, sound);
  const startedAt = context.currentTime - offset;
  source.buffer = buffer;
  source.loop = loop;
  source.onended = onEnd;
  panner.pan.value = pan;
  source.connect(gain).connect(panner).connect(context.destination);
  source.start(0, offset % buffer.duration);
  return {
    setVolume: (volume) => (gain.gain.value = volume),
    stop(): number {
      source.onended = null;
      source.stop();
      for (const node of [source, gain, panner]) node.disconnect();
      return context.currentTime - startedAt;
    },
  };
}

/** A plain `<audio>` element plays a file from any origin, with or without CORS. */
export function playFile(audio: HTMLAudioElement, { loop, offset, onEnd }: ClipSettings, onError: () => void): Clip {
  audio.loop = loop;
  audio.currentTime = offset;
  audio.onended = onEnd;
  audio.onerror = onError;
  audio.play().catch((error: Error) => error.name === 'NotAllowedError' && onEnd());
  return {
    setVolume: (volume) => (audio.volume = volume),
    stop(): number {
      audio.onended = null;
      audio.pause();
      return audio.currentTime;
    },
  };
}
