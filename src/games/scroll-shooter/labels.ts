import type { GameLabels } from '../../engine.js';

/** All but English are model-written. */
export const labels: GameLabels = {
  en: {
    title: 'Scroll Shooter',
    goal: 'Steer around the obstacles and shoot the enemies for 10 points each.',
    audioCues: 'Audio cues',
    obstacle: 'Obstacle',
    enemy: 'Enemy: 10 points',
  },
  de: {
    goal: 'Weiche den Hindernissen aus und triff die Gegner für je 10 Punkte.',
    audioCues: 'Tonsignale',
    obstacle: 'Hindernis',
    enemy: 'Gegner: 10 Punkte',
  },
  es: {
    goal: 'Esquiva los obstáculos y dispara a los enemigos: 10 puntos cada uno.',
    audioCues: 'Guía sonora',
    obstacle: 'Obstáculo',
    enemy: 'Enemigo: 10 puntos',
  },
  fr: {
    goal: 'Évitez les obstacles et tirez sur les ennemis : 10 points chacun.',
    audioCues: 'Guide sonore',
    obstacle: 'Obstacle',
    enemy: 'Ennemi : 10 points',
  },
  ja: {
    goal: '障害物をよけて敵を撃とう。1体10点。',
    audioCues: '音ガイド',
    obstacle: '障害物',
    enemy: '敵：10点',
  },
};
