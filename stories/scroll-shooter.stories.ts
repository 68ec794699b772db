import { gameMeta, piloted, story } from './support.js';
import * as variants from './variants.js';

export default { ...gameMeta('scroll-shooter'), title: 'Scroll Shooter' };

export const Default = story();
export const Piloted = piloted();
export const Portrait = variants.portrait();
export const Ghost = variants.ghost();
export const Arcade = story({ mode: 'arcade' });
export const ArcadePortrait = variants.portrait({ mode: 'arcade' });
export const ArcadePiloted = piloted({ mode: 'arcade', theme: 'ocean' });
export const ArcadeGhost = variants.ghost('arcade');
export const Collect = story({ mode: 'collect' });
export const CollectPortrait = variants.portrait({ mode: 'collect', theme: 'ocean' });
export const CollectPiloted = piloted({ mode: 'collect', theme: 'sky' });
export const CollectGhost = variants.ghost('collect');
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
export const SmallBox = variants.smallBox();
export const SmallTallBox = variants.smallTallBox();
export const German = variants.language('de');
export const HelpScreen = variants.help();
export const PauseScreen = variants.paused();
export const EndScreen = variants.over();
export const SeveralOnAPage = variants.several();
