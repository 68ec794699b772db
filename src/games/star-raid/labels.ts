import type { GameLabels } from '../../engine.js';

/** All but English are model-written. */
export const labels: GameLabels = {
  en: {
    title: 'Star Raid',
    goal: 'Stay alive until the clock runs out. Diving raiders score double.',
    levelUp: 'Wave {level}',
    won: 'Victory',
    wonText: 'Thank you for playing!',
  },
  de: {
    goal: 'Überlebe, bis die Zeit abläuft. Angreifer im Sturzflug zählen doppelt.',
    levelUp: 'Welle {level}',
    won: 'Sieg',
    wonText: 'Danke fürs Spielen!',
  },
  es: {
    goal: 'Sobrevive hasta que acabe el tiempo. Los enemigos en picado valen el doble.',
    levelUp: 'Oleada {level}',
    won: 'Victoria',
    wonText: '¡Gracias por jugar!',
  },
  fr: {
    goal: 'Survivez jusqu’à la fin du temps. Les ennemis en piqué comptent double.',
    levelUp: 'Vague {level}',
    won: 'Victoire',
    wonText: 'Merci d’avoir joué !',
  },
  ja: {
    goal: '時間まで生き残ろう。急降下中の敵は得点2倍。',
    levelUp: 'ウェーブ {level}',
    won: '勝利',
    wonText: '遊んでくれてありがとう！',
  },
};
