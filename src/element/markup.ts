/** The markup that asks for the extras. */
export const MAP_ATTRIBUTE = /^(label|sound|key)(s?-|s$)/;
export const PICTURE_SELECTOR = 'img[data-game-image],picture[data-game-image] img';
