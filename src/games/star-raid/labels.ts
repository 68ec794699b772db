import { timeLabel, type Translations } from '../../element/labels.js';

/** Model-written. */
export const translations: Translations = {
  title: 'Star Raid',
  goal: [
    'Stay alive until the clock runs out. Diving raiders score double.',
    'Überlebe, bis die Zeit abläuft. Angreifer im Sturzflug zählen doppelt.',
    'Sobrevive hasta que acabe el tiempo. Los enemigos en picado valen el doble.',
    'Survivez jusqu’à la fin du temps. Les ennemis en piqué comptent double.',
    '時間まで生き残ろう。急降下中の敵は得点2倍。',
  ],
  time: timeLabel,
  levelUp: ['Wave {level}', 'Welle {level}', 'Oleada {level}', 'Vague {level}', 'ウェーブ {level}'],
  won: ['Victory', 'Sieg', 'Victoria', 'Victoire', '勝利'],
  wonText: [
    'Thank you for playing!',
    'Danke fürs Spielen!',
    '¡Gracias por jugar!',
    'Merci d’avoir joué !',
    '遊んでくれてありがとう！',
  ],
};
