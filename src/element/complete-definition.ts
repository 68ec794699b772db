import { stockSounds } from '../audio/stock-sounds.js';
import type { Size } from '../core/box.js';
import { demandKnownKeys } from '../core/definition-error.js';
import type { OptionTable } from '../core/options.js';
import { completeRules, RULES_KEYS } from '../core/rules.js';
import type { World } from '../core/world.js';
import { completeControls } from '../input/controls.js';
import { stockReactions } from '../render/stock-reactions.js';
import type { View } from '../render/view.js';
import { checkGame, HUD_FIGURES } from './check-game.js';
import type { Game, GameDefinition, Look } from './definition.js';

const DEFAULT_LOOK: Look = {
  accent: '#ffd23e',
  background: '#151a2e',
  foreground: '#f1f2ff',
  radius: '12px',
  font: 'system-ui, sans-serif',
  styles: '',
};
const LOOKS_KEYS = [
  'draw',
  'backdrop',
  'portraitView',
  'reactions',
  'sounds',
  'labels',
  'look',
  'controls',
  'hud',
  'choices',
];

/** Fills in a definition's defaults, or throws an error that says what it lacks. */
export function completeDefinition(definition: GameDefinition<World, OptionTable>): Game {
  demandKnownKeys(definition, [...RULES_KEYS, ...LOOKS_KEYS], definition?.tag);
  const rules = completeRules(definition);
  const { tag, field, portraitField } = rules;
  const viewOf = ({ width, height }: Size): View => ({ x: 0, y: 0, width, height });
  const landscape = viewOf(field);
  const views = {
    landscape,
    portrait: portraitField ? viewOf(portraitField) : { ...landscape, ...definition.portraitView },
  };
  const { draw, reactions, sounds = stockSounds, labels = {}, hud = HUD_FIGURES, choices = [] } = definition;
  const look = { ...DEFAULT_LOOK, ...definition.look };
  const controls = completeControls(definition.controls);
  const { backdrop = look.background } = definition;

  const game: Game = {
    rules,
    views,
    draw,
    backdrop:
      typeof backdrop === 'function'
        ? backdrop
        : (_, { pen, orientation }): void => {
            const { x, y, width, height } = views[orientation];
            pen.rect(backdrop, x - 1, y - 1, width + 2, height + 2);
          },
    reactions: (world, feedback) => ({ ...stockReactions(feedback), ...reactions?.(world, feedback) }),
    sounds,
    labels: { ...labels, en: { title: titleOf(tag), ...labels.en } },
    look,
    controls,
    hud,
    choices,
  };
  demandKnownKeys(definition.look, [...Object.keys(DEFAULT_LOOK), 'lettering'], tag);
  demandKnownKeys(definition.controls, Object.keys(completeControls()), tag);
  checkGame(game, definition);
  return game;
}

function titleOf(tag: string): string {
  return tag.replace(/-/g, ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
}
