export const NIGHT = {
  /** Laid over the evening court: first its hue, then its darkness. */
  hue: '#4560c0d8',
  shade: '#7480b4',
  moonlight: '#b9d4ff',
  shadow: '#0b0d2a55',
  timer: '#fff3dc',
  timerWarning: '#ff8f7a',
};

export const DIAMOND = { face: '#e8fdff', side: '#7fe3f5', facet: '#2b9cc9', glow: '#c8f8ff' };
export const CROWN = { gold: '#ffd24a', band: '#e89a1c', jewel: '#e0204a', glow: '#ffe58a' };
export const BADGES = { hourglass: '#ffe07a', magnet: '#ff9fc6', shield: '#8fe8ff', shower: '#9dffb0' };

export const DANGER = { mark: '#ff5a3c', lane: '#ff3a2a55', chevron: '#ffd9c4' };
export const SPIKES = { plate: '#2a2140', hole: '#0d0918', steel: '#f2f4ff', shade: '#98a0c4' };
export const BOULDER = { stone: '#a8866c', shade: '#7a5a4a', eye: '#ffdd55' };
export const THIEF = {
  fur: '#b3b0bd',
  paleFur: '#ffffff',
  mask: '#241c2e',
  sack: '#d9a45c',
  loot: '#7df5a8',
};
export const CHAIN = { track: '#14122b99', bar: '#ffd24a', ending: '#ff7a5c' };
export const CLOCK = { gain: '#8dffb0', loss: '#ff8f7a' };
