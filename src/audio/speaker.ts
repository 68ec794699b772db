import { audioContext, setAudioUse } from './audio-context.js';
import { playSynthesised, type Clip, type ClipSettings } from './clips.js';
import { SoundFile } from './sound-file.js';
import type { Sound } from './synth.js';

/** By a sound's name: the URL of a file to play in its place, or `null` for silence. */
export type SoundOverrides = Readonly<Record<string, string | null | undefined>>;

/** The tunes that loop during play. Every other sound plays once. */
export const MUSIC = 'music';
export const BOSS_MUSIC = 'bossMusic';
const TUNES = [MUSIC, BOSS_MUSIC];

/** One game's sounds, by name. A sound that is played again fades itself out, so they cannot pile up. */
export class Speaker {
  overrides: SoundOverrides = {};
  readonly #find: (name: string) => Sound | undefined;
  readonly #onError: (name: string, url: string) => void;
  readonly #playing = new Map<string, Clip>();
  /** By name and URL, so that two sounds with one file do not stop each other. */
  readonly #files = new Map<string, SoundFile>();
  #volume = 0;
  /** Seconds into each tune at which it was paused. */
  readonly #positions = new Map<string, number>();

  constructor(find: (name: string) => Sound | undefined, onError: (name: string, url: string) => void) {
    this.#find = find;
    this.#onError = onError;
  }

  /** `staysAwake` keeps the shared context running between sounds, so that none starts late. */
  configure(volume: number, staysAwake: boolean): void {
    if (volume !== this.#volume) for (const clip of this.#playing.values()) clip.setVolume(volume);
    this.#volume = volume;
    setAudioUse(this, staysAwake);
  }

  /** To be called during a gesture, so that the page's files may play outside one. */
  prime(): void {
    for (const name in this.overrides) this.#fileOf(name)?.prime();
  }

  isPlaying(name: string): boolean {
    return this.#playing.has(name);
  }

  play(name: string, pan = 0, from = this.#positions.get(name) ?? 0): void {
    const sound = this.#find(name);
    if (!sound || this.overrides[name] === null) return;
    const loop = TUNES.includes(name);
    this.stop(name);
    const settings: ClipSettings = { volume: this.#volume, pan, loop, from, onEnd: () => this.stop(name) };
    const context = audioContext();
    // A file that has failed declines the second try, which leaves it to the built-in sound.
    const clip =
      this.#fileOf(name)?.play(settings, () => this.play(name, pan, from)) ??
      (context && playSynthesised(context, sound, settings));
    if (clip) this.#playing.set(name, clip);
  }

  stop(name: string): void {
    this.#playing.get(name)?.stop();
    this.#playing.delete(name);
    this.#positions.delete(name);
  }

  stopAll(): void {
    this.pause();
    this.#positions.clear();
  }

  /** Stops these sounds, or else all, but keeps a tune's place. */
  pause(names = [...this.#playing.keys()]): void {
    for (const name of names) {
      const position = this.#playing.get(name)?.stop();
      this.#playing.delete(name);
      if (position && TUNES.includes(name)) this.#positions.set(name, position);
    }
  }

  #fileOf(name: string): SoundFile | undefined {
    const url = this.overrides[name];
    if (!url) return undefined;
    const key = `${name} ${url}`;
    if (!this.#files.has(key)) this.#files.set(key, new SoundFile(url, () => this.#onError(name, url)));
    return this.#files.get(key);
  }
}
