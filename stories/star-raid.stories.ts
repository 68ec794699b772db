import { createGame, createPilot } from '../src/headless.js';
import { gameMeta, piloted, story, variants, type Story } from './support.js';

export default { ...gameMeta('star-raid'), title: 'Star Raid' };

/** A minute of the pilot's play. */
function recordRun(mode: 'classic' | 'arcade'): string {
  const game = createGame('star-raid', { mode, seed: 'ghost', duration: 60 });
  const pilot = createPilot('star-raid');
  while (!game.over) game.step(pilot(game.snapshot()));
  return game.replay();
}

function againstGhost(mode: 'classic' | 'arcade'): Story {
  return story({ mode, duration: 60 }, { prepare: (game) => game.setAttribute('ghost', recordRun(mode)) });
}

export const Default = story();
export const Piloted = piloted();
export const Arcade = story({ mode: 'arcade' });
export const ArcadePiloted = piloted({ mode: 'arcade' });
export const ArcadePortrait = story({ mode: 'arcade', orientation: 'portrait' }, { style: 'width: 412px' });
export const Ghost = againstGhost('classic');
export const ArcadeGhost = againstGhost('arcade');
export const OneMinute = story({ duration: 60, 'player-name': 'Player one' });
export const Hard = story({ speed: 1.5, lives: 2 });
export const CustomArt = story({ 'enemy-image': 'images/balloon.svg' });
export const VictoryScreen = story(
  { 'target-score': 10, lives: 99, speed: 4, autostart: true },
  { prepare: (game) => (game.pilot = () => ({ action: true })) },
);
export const CustomSlots = variants.slots();
export const Phone = variants.phone();
export const Portrait = story({ orientation: 'portrait' }, { style: 'width: 412px' });
export const Japanese = variants.language('ja');
export const HelpScreen = variants.help();
export const PauseScreen = variants.paused();
export const EndScreen = variants.over();
export const SeveralOnAPage = variants.several();
