import type { Translations } from '../../element/labels.js';

/** Model-written. */
export const translations: Translations = {
  title: 'Block Tank',
  goal: [
    'Destroy every turret to reach the next level. Tap to turn, hold to drive.',
    'Zerstöre alle Geschütze, um weiterzukommen. Tippen dreht, Halten fährt.',
    'Destruye todas las torretas para subir de nivel. Toca para girar, mantén para avanzar.',
    'Détruisez toutes les tourelles pour avancer. Un appui tourne, un appui long roule.',
    '砲台を全滅させて次のレベルへ。短く押すと旋回、長押しで前進。',
  ],
  best: ['Best level', 'Bestes Level', 'Mejor nivel', 'Niveau max', '最高レベル'],
};
