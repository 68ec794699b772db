import { screenOf } from '../../session/menu.js';
import type { StageData } from '../templates/data.js';
import { presentTouchPad } from './controls.js';
import { lettered } from './figure.js';
import { presentHud } from './hud.js';
import { presentOverlay } from './overlay.js';
import type { Sources } from './sources.js';

/** All that the shadow tree shows, as plain data. */
export function presentStage(sources: Sources): StageData {
  const { session, labeller, touchPad, announcer, banner } = sources;
  const { phase, source } = session;
  const { field } = sources.game.rules;
  const { level } = session.run.world;
  const screen = screenOf(session);
  const title = labeller.text('title');
  return {
    title,
    description: labeller.text('goal') || title,
    language: labeller.isFallback ? 'en' : null,
    width: field.width,
    height: field.height,
    isLive: phase === 'playing' && source === 'player',
    badge: source === 'replay' && !screen ? labeller.text('replay') : null,
    banner:
      level && banner.isShown && !screen ? lettered(sources, labeller.text('levelUp', { level })) : null,
    overlay: screen && presentOverlay(sources, screen),
    hud: presentHud(sources),
    touchPad: touchPad.isShown ? presentTouchPad(sources) : null,
    announcement: announcer.message,
  };
}
