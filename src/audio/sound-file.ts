import type { Clip, ClipSettings } from './clips.js';

/**
 * A page's own sound. A plain `<audio>` element plays a file from any origin, with or without CORS.
 * That keeps it out of Web Audio, so it cannot be faded.
 */
export class SoundFile {
  readonly #audio: HTMLAudioElement;
  /** `null` once called, since a file is one problem however often it fails. */
  #report: (() => void) | null;
  /** Set while a clip is playing. */
  #onFailure: (() => void) | null = null;
  #permission: 'unasked' | 'primed' | 'refused' = 'unasked';

  constructor(url: string, report: () => void) {
    this.#audio = new Audio(url);
    this.#audio.onerror = (): void => this.#fail();
    this.#report = report;
  }

  /** To be called during a gesture: Safari lets an element play later only if it has played during one. */
  prime(): void {
    const audio = this.#audio;
    if (this.#permission === 'primed' || !audio.paused) return;
    this.#permission = 'primed';
    // Not `volume`, which iOS ignores.
    audio.muted = true;
    this.#start(() => (this.#permission = 'unasked'));
    audio.pause();
  }

  /** Returns `null` if the file is broken, or has been refused since the last gesture. */
  play({ volume, loop, from, onEnd }: ClipSettings, onFailure: () => void): Clip | null {
    const audio = this.#audio;
    if (audio.error || this.#permission === 'refused') return null;
    Object.assign(audio, { volume, loop, muted: false, onended: onEnd });
    // A paused element keeps its own place. A seek would lose it on a server without range requests.
    if (!from) audio.currentTime = 0;
    this.#onFailure = onFailure;
    this.#start(() => {
      this.#permission = 'refused';
      this.#fail();
    });
    return {
      setVolume: (level) => (audio.volume = level),
      stop: (): number => {
        audio.onended = this.#onFailure = null;
        audio.pause();
        return audio.currentTime;
      },
    };
  }

  /** Other rejections mean a pause, or a broken file, which has its own event. */
  #start(onRefusal: () => void): void {
    this.#audio.play().catch((error: Error) => error.name === 'NotAllowedError' && onRefusal());
  }

  #fail(): void {
    this.#report?.();
    this.#report = null;
    this.#onFailure?.();
  }
}
