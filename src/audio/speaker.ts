import { audioContext, setAudioUse } from './audio-context.js';
import { playFile, playSynthesised, type Clip, type ClipSettings } from './clips.js';
import type { Sound } from './synth.js';

/** By a sound's name: the URL of a file to play in its place, or `null` for silence. */
export type SoundOverrides = Readonly<Record<string, string | null | undefined>>;

/** The tune that loops during play. Every other sound plays once. */
export const MUSIC = 'music';

/** One game's sounds, by name. A sound that is played again cuts itself off, so they cannot pile up. */
export class Speaker {
  overrides: SoundOverrides = {};
  readonly #sounds: Readonly<Record<string, Sound>>;
  readonly #onError: (name: string, url: string) => void;
  readonly #playing = new Map<string, Clip>();
  /** By URL. `null` marks a file that failed, which the built-in sound stands in for. */
  readonly #files = new Map<string, HTMLAudioElement | null>();
  #volume = 0;

  constructor(sounds: Readonly<Record<string, Sound>>, onError: (name: string, url: string) => void) {
    this.#sounds = sounds;
    this.#onError = onError;
  }

  /** `staysAwake` keeps the shared context running between sounds, so that none starts late. */
  configure(volume: number, staysAwake: boolean): void {
    for (const clip of this.#playing.values()) clip.setVolume(volume);
    this.#volume = volume;
    setAudioUse(this, staysAwake);
  }

  isPlaying(name: string): boolean {
    return this.#playing.has(name);
  }

  play(name: string, pan = 0): void {
    const sound = this.#sounds[name];
    const url = this.overrides[name];
    if (!sound || url === null) return;
    this.#playing.get(name)?.stop();
    const settings: ClipSettings = { pan, loop: name === MUSIC, onEnd: () => this.stop(name) };
    const context = audioContext();
    const clip =
      (url && this.#playFile(name, url, settings)) || (context && playSynthesised(context, sound, settings));
    if (clip) this.#playing.set(name, clip);
    else this.#playing.delete(name);
    clip?.setVolume(this.#volume);
  }

  stop(name: string): void {
    this.#playing.get(name)?.stop();
    this.#playing.delete(name);
  }

  stopAll(): void {
    for (const name of this.#playing.keys()) this.stop(name);
  }

  #playFile(name: string, url: string, settings: ClipSettings): Clip | null {
    if (!this.#files.has(url)) this.#files.set(url, new Audio(url));
    const audio = this.#files.get(url);
    if (!audio) return null;
    return playFile(audio, settings, () => {
      this.#files.set(url, null);
      this.#onError(name, url);
      if (this.isPlaying(name)) this.play(name);
    });
  }
}
