import type { GameLabels } from '../../../engine.js';

/** All but English are model-written. */
export const labels: GameLabels = {
  en: {
    title: 'Treasure Trail',
    goal: 'Gather all you can, and steer around the obstacles. Keep gathering to multiply your points.',
    itemCommon: '1 point',
    itemRare: '3 points',
    itemBest: '15 points',
  },
  de: {
    goal: 'Sammle, so viel du kannst, und weiche den Hindernissen aus. Serien vervielfachen die Punkte.',
    itemCommon: '1 Punkt',
    itemRare: '3 Punkte',
    itemBest: '15 Punkte',
  },
  es: {
    goal: 'Recoge todo lo que puedas y esquiva los obstáculos. Las rachas multiplican los puntos.',
    itemCommon: '1 punto',
    itemRare: '3 puntos',
    itemBest: '15 puntos',
  },
  fr: {
    goal: 'Ramassez tout ce que vous pouvez et évitez les obstacles. Les séries multiplient les points.',
    itemCommon: '1 point',
    itemRare: '3 points',
    itemBest: '15 points',
  },
  ja: {
    goal: '障害物をよけてアイテムを集めよう。続けて取ると得点アップ。',
    itemCommon: '1点',
    itemRare: '3点',
    itemBest: '15点',
  },
};
