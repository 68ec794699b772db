import { openAudio } from '../platform/audio-context.js';
import { MUSIC, Speaker, type SoundOverrides } from '../platform/speaker.js';
import type { Phase } from '../sim/session-events.js';
import { Controller, type PageWindow } from './context.js';

/** Decides what may be heard: nothing before the player's first gesture, and music only during play. */
export class Soundtrack extends Controller {
  readonly speaker = new Speaker(this.game.definition.sounds, (name, url) =>
    this.game.report(
      'sound',
      `sounds.${name} could not be played from "${url}", so the built-in sound is used.`,
    ),
  );
  #hasHadGesture = false;
  /** The phase whose tune has had its turn. */
  #soundedPhase: Phase | null = null;

  protected connect(_: PageWindow, signal: AbortSignal): void {
    const { host } = this.game;
    const onGesture = ({ isTrusted, type, defaultPrevented }: Event): void => {
      // A key counts if the game took it. Outside play a touch may be a swipe past, and a tap brings a click.
      const isForGame =
        type === 'pointerup' ? this.game.session.phase === 'playing' : type === 'click' || defaultPrevented;
      if (!isTrusted || !isForGame) return;
      this.#hasHadGesture = true;
      this.hostUpdated();
    };
    // Browsers count the end of a touch as a gesture, but not its start.
    for (const type of ['keydown', 'click', 'pointerup']) host.addEventListener(type, onGesture, { signal });
    signal.addEventListener('abort', () => this.silence());
  }

  beginRun(): void {
    const { session } = this.game;
    this.speaker.stopAll();
    this.#soundedPhase = null;
    // The page's own Start button is a gesture too.
    const isPersonStarting = session.source !== 'pilot' && session.phase === 'playing';
    if (isPersonStarting && this.view?.navigator.userActivation?.isActive) this.#hasHadGesture = true;
  }

  play(name: string, pan = 0): void {
    if (this.#isAudible) this.speaker.play(name, pan);
  }

  silence(): void {
    this.speaker.stopAll();
    this.speaker.configure(0, false);
  }

  override(sounds: SoundOverrides): void {
    if (sounds[MUSIC] !== this.speaker.overrides[MUSIC]) this.speaker.stop(MUSIC);
    this.speaker.overrides = sounds;
  }

  hostUpdated(): void {
    const { phase, run } = this.game.session;
    const { speaker } = this;
    const isNewPhase = phase !== this.#soundedPhase;
    if (this.#hasHadGesture) this.#soundedPhase = phase;
    if (!this.#isAudible || phase === 'paused') return this.silence();

    openAudio();
    speaker.configure(this.game.options.values.volume, phase === 'playing');
    if (phase === 'playing') {
      if (!speaker.isPlaying(MUSIC)) speaker.play(MUSIC);
    } else if (isNewPhase) {
      if (phase === 'ready') speaker.stopAll();
      speaker.stop(MUSIC);
      speaker.play(run.world.outcome ?? 'title');
    }
  }

  get #isAudible(): boolean {
    const { muted, disabled, volume } = this.game.options.values;
    return this.#hasHadGesture && this.view?.document.hidden === false && !muted && !disabled && volume > 0;
  }
}
