import { createGame, createPilot } from '../src/headless.js';
import { gameMeta, piloted, story, variants } from './support.js';

export default { ...gameMeta('scroll-shooter'), title: 'Scroll Shooter' };

/** The pilot's first half minute, as a replay to race. */
function ghostIn(mode: 'classic' | 'arcade' | 'collect'): string {
  const game = createGame('scroll-shooter', { mode, seed: 'ghost' });
  const pilot = createPilot('scroll-shooter');
  while (!game.over && game.tick < 3000) game.step(pilot(game.snapshot()));
  game.stop();
  return game.replay();
}

/** The replay is made when the story opens. */
function ghostStory(mode: Parameters<typeof ghostIn>[0]) {
  return story({ mode }, { prepare: (game) => game.setAttribute('ghost', ghostIn(mode)) });
}

export const Default = story();
export const Piloted = piloted();
export const Portrait = story({ orientation: 'portrait' }, { style: 'width: 412px' });
export const Ghost = ghostStory('classic');
export const Arcade = story({ mode: 'arcade' });
export const ArcadePortrait = story({ mode: 'arcade', orientation: 'portrait' }, { style: 'width: 412px' });
export const ArcadePiloted = piloted({ mode: 'arcade', theme: 'ocean' });
export const ArcadeGhost = ghostStory('arcade');
export const Collect = story({ mode: 'collect' });
export const CollectPortrait = story(
  { mode: 'collect', theme: 'ocean', orientation: 'portrait' },
  { style: 'width: 412px' },
);
export const CollectPiloted = piloted({ mode: 'collect', theme: 'sky' });
export const CollectGhost = ghostStory('collect');
export const Ocean = story({ theme: 'ocean' });
export const Sky = story({ theme: 'sky' });
export const Easy = story({ speed: 0.8, lives: 3, 'obstacle-rate': 0.1, 'obstacle-ramp': 0 });
export const Hard = story({ speed: 1.5, 'obstacle-rate': 0.4, hitbox: 0.8 });
export const Swarm = piloted({ enemies: 60, theme: 'sky' });
export const CustomTiles = story({
  'safe-tile': 'images/water.svg',
  'obstacle-tile': 'images/island.svg',
  'player-image': 'images/plane.svg',
  'enemy-image': 'images/balloon.svg',
  'missile-image': 'images/rocket.svg',
});
export const CustomSlots = variants.slots();
export const Phone = variants.phone();
export const German = variants.language('de');
export const HelpScreen = variants.help();
export const PauseScreen = variants.paused();
export const EndScreen = variants.over();
export const SeveralOnAPage = variants.several();
