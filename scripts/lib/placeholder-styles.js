/** The room that each game will take, as CSS for its tag until it is defined. A test holds it against the real thing. */
const HUD = '48px';
/** The on-screen pad with its padding. A sideways one is as high as its round buttons. */
const PAD = '148px';
const SIDEWAYS_PAD = 'clamp(84px,20% + 16px,100px)';

const size = ({ width, height, isTurned }) => (isTurned ? [height, width] : [width, height]);

export function placeholderStyles(games) {
  const any = `:is(${games.map(({ rules }) => rules.tag)}):not(:defined)`;
  const own = games.map(({ rules, views, controls }) => {
    const [width, height] = size(views.landscape);
    const [uprightWidth, uprightHeight] = size(views.portrait);
    const pad = controls.steering === 'sideways' ? `;--_pad:${SIDEWAYS_PAD}` : '';
    return `${rules.tag}:not(:defined){--_w:${width};--_h:${height};--_pw:${uprightWidth};--_ph:${uprightHeight}${pad}}`;
  });
  const upright = (word) =>
    `${any}[orientation=${word} i]{--_w:var(--_pw);--_h:var(--_ph);--_below:0px!important}`;
  const showsPad = `{--_below:var(--_pad,${PAD})}`;
  return [
    // The page's own rules win, as they will over the game's.
    `:where(${any}:not([hidden])){display:block;overflow:hidden;width:min(var(--_w)*1px,100%);margin-inline:auto}`,
    `${any}::before{content:"";float:left;padding-top:calc(100%*var(--_h)/var(--_w) + ${HUD} + var(--_below,0px))}`,
    `${any}>[slot]{display:none}`,
    ...own,
    `:where(${any}[orientation]){max-height:100svh}`,
    `${any}[touch-controls=always i]${showsPad}`,
    `@media(pointer:coarse){${any}:not([touch-controls=never i])${showsPad}}`,
    `@media(pointer:coarse)and (max-height:500px){:where(${any}){max-height:100svh}}`,
    upright('portrait'),
    `@media(orientation:portrait){${upright('auto')}}`,
  ].join('');
}
