import { createGame, createPilot } from '../src/headless.js';
import { gameMeta, piloted, story, variants, type Story } from './support.js';

export default { ...gameMeta('moon-rover'), title: 'Moon Rover' };

/** The pilot's first minute, to race against. */
function recordGhost(mode: 'classic' | 'arcade'): string {
  const game = createGame('moon-rover', { seed: 'ghost', mode });
  const pilot = createPilot('moon-rover');
  while (!game.over && game.tick < 6000) game.step(pilot(game.snapshot()));
  game.stop();
  return game.replay();
}

function withGhost(mode: 'classic' | 'arcade'): Story {
  return story({ mode }, { prepare: (game) => game.setAttribute('ghost', recordGhost(mode)) });
}

export const Default = story();
export const Piloted = piloted();
export const Easy = story({ speed: 0.8, lives: 9 });
export const Hard = story({ speed: 1.5, lives: 1 });
export const CustomArt = story({ 'enemy-image': 'images/balloon.svg', 'rock-image': 'images/island.svg' });
export const CustomSlots = variants.slots();
export const Phone = variants.phone();
export const Portrait = story({ orientation: 'portrait' }, { style: 'width: 412px' });
export const Ghost = withGhost('classic');
export const Arcade = story({ mode: 'arcade' });
export const ArcadePiloted = piloted({ mode: 'arcade' });
export const ArcadePortrait = story({ mode: 'arcade', orientation: 'portrait' }, { style: 'width: 412px' });
export const ArcadeGhost = withGhost('arcade');
export const German = variants.language('de');
export const HelpScreen = variants.help();
export const PauseScreen = variants.paused();
export const EndScreen = variants.over();
export const SeveralOnAPage = variants.several();
