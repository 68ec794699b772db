import { AppleCatch as Game } from './apple-catch.js';
import source from './apple-catch.ts?raw';
import { renderer, story } from './support.js';
import * as variants from './variants.js';

const rule = (control: object) => ({ control, table: { category: 'Rules' } });

export default {
  title: 'Your Own Game',
  render: renderer(Game.rules.tag),
  argTypes: {
    lives: rule({ type: 'number', min: 1 }),
    duration: rule({ type: 'number', min: 5 }),
    speed: rule({ type: 'number', min: 0.25, max: 4, step: 0.05 }),
    seed: rule({ type: 'text' }),
  },
  parameters: {
    docs: {
      description: {
        component: 'One file of rules and drawing, given to `defineGame`. **Show code** has all of it.',
      },
      source: { code: source, language: 'ts' },
    },
  },
};

export const AppleCatch = story();
export const Phone = variants.phone();
export const HelpScreen = variants.help();
