import type { GameLabels } from '../../engine.js';

/** All but English are model-written. */
export const labels: GameLabels = {
  en: {
    title: 'Moon Rover',
    goal: 'Jump the craters, shoot the rocks and saucers, and reach the next checkpoint.',
    progress: 'Progress',
    levelUp: 'Checkpoint {checkpoint}',
  },
  de: {
    goal: 'Spring über Krater, schieß auf Felsen und Ufos und erreiche den nächsten Posten.',
    progress: 'Fortschritt',
    levelUp: 'Posten {checkpoint}',
  },
  es: {
    goal: 'Salta los cráteres, dispara a rocas y platillos y llega al siguiente control.',
    progress: 'Progreso',
    levelUp: 'Control {checkpoint}',
  },
  fr: {
    goal: 'Sautez les cratères, tirez sur les rochers et les soucoupes, et gagnez la balise suivante.',
    progress: 'Progression',
    levelUp: 'Balise {checkpoint}',
  },
  ja: {
    goal: 'クレーターを跳び越え、岩と円盤を撃って次のチェックポイントへ。',
    progress: '進行度',
    levelUp: 'チェックポイント {checkpoint}',
  },
};
