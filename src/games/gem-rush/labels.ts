import type { GameLabels } from '../../engine.js';

/** All but English are model-written. */
export const labels: GameLabels = {
  en: {
    title: 'Gem Rush',
    goal: 'Grab as many gems as you can before time runs out. They will not wait for long.',
    action: 'Run',
    gem: 'Gem',
  },
  de: {
    goal: 'Sammle möglichst viele Edelsteine, bevor die Zeit abläuft. Sie warten nicht lange.',
    action: 'Rennen',
    gem: 'Edelstein',
  },
  es: {
    goal: 'Recoge todas las gemas que puedas antes de que se acabe el tiempo. No esperan mucho.',
    action: 'Correr',
    gem: 'Gema',
  },
  fr: {
    goal: 'Ramassez un maximum de gemmes avant la fin du temps. Elles n’attendent pas.',
    action: 'Courir',
    gem: 'Gemme',
  },
  ja: {
    goal: '時間内に宝石をたくさん集めよう。宝石はすぐに移動するよ。',
    action: 'ダッシュ',
    gem: '宝石',
  },
};
