/** A string in which `{name}` stands for a value, or a function of those values. No result keeps the built-in text. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each label has values of its own
export type Label = string | ((values: any) => string | null | undefined);

/** The page's own wording, by label name. `docs/reference.md` lists the names and their values. */
export type Labels = Readonly<Record<string, Label | undefined>>;

export const LANGUAGES = ['en', 'de', 'es', 'fr', 'ja'] as const;

/** Each label in the order of `LANGUAGES`. One string serves for all of them. */
export type Translations = Readonly<
  Record<string, string | readonly [string, string, string, string, string]>
>;

/** Model-written. A game adds `title`, `goal` and its own names, and may reword any of these. */
export const commonTranslations: Translations = {
  start: ['Start', 'Start', 'Empezar', 'Jouer', 'スタート'],
  help: ['How to play', 'Anleitung', 'Cómo jugar', 'Règles', '遊び方'],
  back: ['Back', 'Zurück', 'Volver', 'Retour', '戻る'],
  playAgain: ['Play again', 'Noch einmal', 'Otra vez', 'Rejouer', 'もう一度'],
  backToTitle: ['Back to title', 'Zum Titel', 'Al inicio', 'Accueil', 'タイトルへ'],
  watchReplay: ['Watch replay', 'Wiederholung', 'Ver repetición', 'Revoir', 'リプレイ'],
  replay: ['Replay', 'Wiederholung', 'Repetición', 'Rediffusion', 'リプレイ'],
  pause: ['Pause', 'Pause', 'Pausa', 'Pause', '一時停止'],
  resume: ['Resume', 'Weiter', 'Seguir', 'Reprendre', '再開'],
  mute: ['Mute', 'Ton aus', 'Silenciar', 'Couper le son', 'ミュート'],
  slowMode: ['Slow mode', 'Langsam', 'Modo lento', 'Mode lent', 'スロー'],
  waiting: [
    'Click to play',
    'Zum Spielen klicken',
    'Pulsa para jugar',
    'Cliquez pour jouer',
    'クリックでスタート',
  ],
  playing: ['Playing', 'Spiel läuft', 'Jugando', 'En jeu', 'プレイ中'],
  paused: ['Paused', 'Pause', 'En pausa', 'En pause', '一時停止中'],
  lost: ['Game over', 'Spiel vorbei', 'Fin del juego', 'Fin de partie', 'ゲームオーバー'],
  won: ['You win!', 'Gewonnen!', '¡Has ganado!', 'Gagné !', 'クリア！'],
  stopped: ['Stopped', 'Beendet', 'Detenido', 'Partie arrêtée', '終了'],
  score: ['Score', 'Punkte', 'Puntos', 'Score', 'スコア'],
  best: ['Best', 'Rekord', 'Récord', 'Record', 'ベスト'],
  newBest: ['New best!', 'Neuer Rekord!', '¡Nuevo récord!', 'Nouveau record !', 'ベスト更新！'],
  level: ['Level', 'Level', 'Nivel', 'Niveau', 'レベル'],
  levelUp: ['Level {level}', 'Level {level}', 'Nivel {level}', 'Niveau {level}', 'レベル {level}'],
  lives: ['Lives', 'Leben', 'Vidas', 'Vies', 'ライフ'],
  points: '+{points}',
  move: ['Move', 'Bewegen', 'Mover', 'Bouger', '移動'],
  action: ['Fire', 'Feuer', 'Disparar', 'Tirer', 'ショット'],
  spaceKey: ['Space', 'Leertaste', 'Espacio', 'Espace', 'スペース'],
  padMove: ['Stick', 'Stick', 'Palanca', 'Stick', 'スティック'],
  padAction: 'A',
  padPause: 'Start',
  padMute: 'Select',
};

/** For the games with a countdown. */
export const timeLabel: Translations[string] = ['Time', 'Zeit', 'Tiempo', 'Temps', 'タイム'];
