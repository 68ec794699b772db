import { gameMeta, piloted, story } from './support.js';
import * as variants from './variants.js';

export default { ...gameMeta('star-raid'), title: 'Star Raid' };

export const Default = story();
export const Piloted = piloted();
export const Arcade = story({ mode: 'arcade' });
export const ArcadePiloted = piloted({ mode: 'arcade' });
export const ArcadePortrait = variants.portrait({ mode: 'arcade' });
export const Ghost = variants.ghost();
export const ArcadeGhost = variants.ghost('arcade');
export const OneMinute = story({ duration: 60, 'player-name': 'Player one' });
export const Hard = story({ speed: 1.5, lives: 2 });
export const CustomArt = story({ 'enemy-image': 'images/balloon.svg' });
export const VictoryScreen = story(
  { 'target-score': 10, lives: 99, speed: 4, autostart: true },
  { prepare: (game) => (game.pilot = () => ({ action: true })) },
);
export const CustomSlots = variants.slots();
export const Phone = variants.phone();
export const SmallBox = variants.smallBox();
export const SmallTallBox = variants.smallTallBox();
export const Portrait = variants.portrait();
export const Japanese = variants.language('ja');
export const HelpScreen = variants.help();
export const PauseScreen = variants.paused();
export const EndScreen = variants.over();
export const SeveralOnAPage = variants.several();
