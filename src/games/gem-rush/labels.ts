import { timeLabel, type Translations } from '../../element/labels.js';

/** Model-written. */
export const translations: Translations = {
  title: 'Gem Rush',
  goal: [
    'Grab as many gems as you can before time runs out. They will not wait for long.',
    'Sammle möglichst viele Edelsteine, bevor die Zeit abläuft. Sie warten nicht lange.',
    'Recoge todas las gemas que puedas antes de que se acabe el tiempo. No esperan mucho.',
    'Ramassez un maximum de gemmes avant la fin du temps. Elles n’attendent pas.',
    '時間内に宝石をたくさん集めよう。宝石はすぐに移動するよ。',
  ],
  action: ['Run', 'Rennen', 'Correr', 'Courir', 'ダッシュ'],
  time: timeLabel,
  timeup: ['Time’s up!', 'Zeit um!', '¡Tiempo!', 'Temps écoulé !', 'タイムアップ！'],
};
