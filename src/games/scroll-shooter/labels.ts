import type { Translations } from '../../element/labels.js';

/** Model-written. */
export const translations: Translations = {
  title: 'Scroll Shooter',
  goal: [
    'Steer around the obstacles and shoot the enemies for 10 points each.',
    'Weiche den Hindernissen aus und triff die Gegner für je 10 Punkte.',
    'Esquiva los obstáculos y dispara a los enemigos: 10 puntos cada uno.',
    'Évitez les obstacles et tirez sur les ennemis : 10 points chacun.',
    '障害物をよけて敵を撃とう。1体10点。',
  ],
  audioCues: ['Audio cues', 'Tonsignale', 'Guía sonora', 'Guide sonore', '音ガイド'],
};
