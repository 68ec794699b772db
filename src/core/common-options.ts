import {
  flagOption,
  keywordOption,
  modeOption,
  ruleOption,
  textOption,
  type LinkOption,
  type NumberOption,
  type OptionValues,
  type TextOption,
} from './options.js';

export const commonOptions = {
  /** Which of the game's sets of rules is played. A mode may have its own defaults, and a value that the page sets wins. */
  mode: modeOption<string>(),
  /** Multiplies every movement and the rates of fire and spawning. Clocks stay in real seconds. */
  speed: ruleOption({ unit: 'factor', default: 1, min: 0.25, max: 4 }),
  /** Reaching this score ends the run as `won`. The HUD shows it. 0 sets no target. */
  targetScore: ruleOption({ unit: 'count', default: 0, min: 0, max: 1e9 }),
  /** Any text, from the next run on. The same seed, options and inputs give the same run. Without it each run is new. */
  seed: { type: 'seed', default: null } as TextOption<'seed'>,
  /** Skips the title screen, once, and takes no focus. Without a pilot the game waits, paused, for a click or focus. */
  autostart: flagOption,
  /** Pauses, ignores the player and hides the start buttons. */
  disabled: flagOption,
  /** Silences the game. Sound otherwise begins with the player's first gesture. */
  muted: flagOption,
  /** Loudness of music and effects. */
  volume: { type: 'number', unit: 'share', default: 0.5, min: 0, max: 1 } as NumberOption,
  /** `soft` shows sparkles and plays gentle sounds in place of fire, debris and shake. `none` shows no effects at all. */
  effects: keywordOption('full', 'soft', 'none'),
  /** The end screen: a dialog inside the element, `window.alert` for a focused game and a prompt on the field, or none. */
  endDialog: keywordOption('inline', 'native', 'none'),
  /** The field's shape, from the next run on. `auto` follows the viewport. It is a rule in the shooter, the tank and gem-rush, and only changes the drawing in the other two. Where it is set, the game is no higher than the viewport, and a person's Start scrolls it into view. */
  orientation: keywordOption('landscape', 'portrait', 'auto'),
  /** When the on-screen pad shows. `auto` shows it on a touch device, where it costs the field nothing and the field is not in portrait. */
  touchControls: keywordOption('auto', 'always', 'never'),
  /** Whether one finger or a held mouse button plays, anywhere on the game. With `off`, `touch-controls="auto"` shows the pad on every touch device. */
  pointerControls: keywordOption('on', 'off'),
  /** `offer` puts a button in the HUD. With `on-start`, a person's Start also enters it. */
  fullscreen: keywordOption('offer', 'on-start', 'off'),
  /** Whether the title screen offers slow mode, which multiplies `speed` by 0.6. */
  slowMode: keywordOption('offer', 'off'),
  /** Keeps the best result in `localStorage` under this key. Without it nothing is stored. */
  storageKey: textOption,
  /** Shown, as text, in the HUD and on the end screen. */
  playerName: textOption,
  /** Adds Share to the end screen, and makes the game take up a `#run=` link. A URL as its value is the page that links lead to. */
  share: { type: 'link', default: false } as LinkOption,
  /** In an iframe, sends each event to a parent of this origin alone. */
  postTo: { type: 'origin', default: null } as TextOption<'origin'>,
};

export type Orientation = 'landscape' | 'portrait';

/** In a game whose field has a portrait shape, the orientation changes play. */
export const orientationRule = { ...commonOptions.orientation, rule: 'next-run' } as const;

export type CommonTable = typeof commonOptions;
export type CommonOptions = OptionValues<CommonTable>;
