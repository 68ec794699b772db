import type { GameLabels } from '../../engine.js';

/** All but English are model-written. */
export const labels: GameLabels = {
  en: {
    title: 'Block Tank',
    goal: 'Destroy every turret to reach the next level. Tap to turn, hold to drive.',
    best: 'Best level',
    enemy: 'Turret',
    hunter: 'Hunter',
    bullet: 'Shot',
    goalTouch: 'Destroy every turret to reach the next level. Nudge to turn, push to drive.',
  },
  de: {
    goal: 'Zerstöre alle Geschütze, um weiterzukommen. Tippen dreht, Halten fährt.',
    best: 'Bestes Level',
    enemy: 'Geschütz',
    hunter: 'Jäger',
    bullet: 'Schuss',
    goalTouch: 'Zerstöre alle Geschütze, um weiterzukommen. Leicht ziehen dreht, weit ziehen fährt.',
  },
  es: {
    goal: 'Destruye todas las torretas para subir de nivel. Toca para girar, mantén para avanzar.',
    best: 'Mejor nivel',
    enemy: 'Torreta',
    hunter: 'Cazador',
    bullet: 'Disparo',
    goalTouch: 'Destruye todas las torretas para subir de nivel. Desliza poco para girar y más para avanzar.',
  },
  fr: {
    goal: 'Détruisez toutes les tourelles pour avancer. Un appui tourne, un appui long roule.',
    best: 'Niveau max',
    enemy: 'Tourelle',
    hunter: 'Chasseur',
    bullet: 'Tir',
    goalTouch: 'Détruisez toutes les tourelles pour avancer. Un petit geste tourne, un grand roule.',
  },
  ja: {
    goal: '砲台を全滅させて次のレベルへ。短く押すと旋回、長押しで前進。',
    best: '最高レベル',
    enemy: '砲台',
    hunter: 'ハンター',
    bullet: '敵弾',
    goalTouch: '砲台を全滅させて次のレベルへ。少し動かすと旋回、大きく動かすと前進。',
  },
};
