import { stockSounds } from '../audio/stock-sounds.js';
import { Body } from '../core/body.js';
import type { Size } from '../core/box.js';
import { demand } from '../core/definition-error.js';
import { findOption, type OptionTable } from '../core/options.js';
import { defineRules } from '../core/rules.js';
import { Run } from '../core/run.js';
import type { World } from '../core/world.js';
import { completeControls, GESTURES, STEERINGS, TOUCH_BUTTONS } from '../input/controls.js';
import { stockReactions } from '../render/stock-reactions.js';
import type { View } from '../render/view.js';
import type { Game, GameDefinition, Look } from './definition.js';

const DEFAULT_LOOK: Look = {
  accent: '#ffd23e',
  background: '#151a2e',
  foreground: '#f1f2ff',
  radius: '12px',
  font: 'system-ui, sans-serif',
  styles: '',
};
const HUD_FIGURES = ['level', 'lives', 'time'] as const;

/** Fills in a definition's defaults, or throws an error that says what it lacks. */
export function completeDefinition(definition: GameDefinition<World, OptionTable>): Game {
  const rules = defineRules(definition);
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

  demand(typeof draw === 'function', tag, 'give it a function `draw(world, scene)`.');
  demand(
    new Run(rules, { seed: '', options: {} }).world.player instanceof Body,
    tag,
    "give its World a field `player = new Body('player', { x, y, width, height })`.",
  );
  demand(
    !reactions || typeof reactions === 'function',
    tag,
    'make `reactions` a function that returns them: (world, { effects }) => ({ score(cue) { ... } }).',
  );
  demand(
    Object.values(labels).every((locale) => typeof locale === 'object'),
    tag,
    "give `labels` by language, such as { en: { goal: 'Catch the stars.' } }.",
  );
  demand(STEERINGS.includes(controls.steering), tag, `make \`steering\` one of ${STEERINGS.join(', ')}.`);
  demand(GESTURES.includes(controls.gesture), tag, `make \`gesture\` one of ${GESTURES.join(', ')}.`);
  demand(
    !controls.holds || controls.buttons.includes(controls.holds),
    tag,
    'make `holds` one of `buttons`, or null.',
  );
  demand(
    controls.buttons.length <= 2 && controls.buttons.every((button) => TOUCH_BUTTONS.includes(button)),
    tag,
    `make \`buttons\` at most two of ${TOUCH_BUTTONS.join(', ')}.`,
  );
  demand(
    hud.every((item) => typeof item === 'function' || HUD_FIGURES.includes(item)),
    tag,
    `make each item of \`hud\` a function, or one of ${HUD_FIGURES.join(', ')}.`,
  );
  demand(
    choices.every((name) => findOption(rules.options, name)?.type === 'flag'),
    tag,
    'name only flag options in `choices`.',
  );
  for (const [name, sound] of Object.entries(sounds)) {
    demand(
      sound?.step > 0 && sound.voices?.length > 0,
      tag,
      `give the sound \`${name}\` a \`step\` in seconds and \`voices\`. A page sets URLs, in the element's \`sounds\`.`,
    );
  }

  return {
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
}

function titleOf(tag: string): string {
  return tag.replace(/-/g, ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
}
