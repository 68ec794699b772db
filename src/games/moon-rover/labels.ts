import type { Translations } from '../../element/labels.js';

/** Model-written. */
export const translations: Translations = {
  title: 'Moon Rover',
  goal: [
    'Jump the craters, shoot the rocks and saucers, and reach the next checkpoint.',
    'Spring über Krater, schieß auf Felsen und Ufos und erreiche den nächsten Posten.',
    'Salta los cráteres, dispara a rocas y platillos y llega al siguiente control.',
    'Sautez les cratères, tirez sur les rochers et les soucoupes, et gagnez la balise suivante.',
    'クレーターを跳び越え、岩と円盤を撃って次のチェックポイントへ。',
  ],
  up: ['Jump', 'Springen', 'Saltar', 'Sauter', 'ジャンプ'],
  padSecond: 'B',
  progress: ['Progress', 'Fortschritt', 'Progreso', 'Progression', '進行度'],
};
