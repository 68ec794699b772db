export const INK = '#141830';

export const SKY = {
  gradient: ['#070920', '#141a45', '#3b2f6b'],
  dimStar: '#7f88c4',
  brightStar: '#fff',
  galaxy: '#6a5acd',
};

export const EARTH = {
  atmosphere: '#4aa3ff',
  sea: '#3a8bea',
  land: '#63c97a',
  clouds: '#ffffffcc',
  night: '#0a0d2a99',
};

export const MOUNTAINS = { shade: '#262b57', litFace: '#3a4079' };

export const MOON_BASE = { domes: '#6a73ad', outline: '#8d95c8', windows: '#ffd98a' };

export const HILLS = { crest: '#626aa3', craterRim: '#626aa3', craterFloor: '#363c68', slope: '#454c7c' };

export const GROUND = {
  gradient: ['#cfcbdc', '#9d99b8', '#6f6c94'],
  edge: '#f4f1fa',
  dentRim: '#dedbea88',
  dentFloor: '#6a668e',
  pitBottom: '#090b1c',
};

export const BASIN = { rim: '#c4c0d6', wall: '#56537e', floor: '#7c789f' };

export const ROCK = { body: '#d9713c', litFace: '#ffb073', shadedFace: '#96432c' };

export const SIGN = { post: '#cfcbdc', light: '#6ff0d0' };

export const ROVER = {
  aerial: '#cfd4ee',
  pennant: '#ff5f7e',
  guns: '#8d95c8',
  canopy: '#8fe6ff66',
  canopyEdge: '#d8f7ff',
  helmet: '#fff',
  visor: '#ffb13d',
  body: '#f4f1fa',
  stripe: '#ff8a3d',
  solarPanel: '#2f6fd6',
  headlamp: '#fff3b0',
  tyre: '#2a2f52',
  spokes: '#aab1dc',
  hub: '#ff8a3d',
};

export const SAUCER = {
  underglow: '#ff5f7e',
  dome: '#6ff0d0',
  hull: ['#ff9db0', '#d12f62'],
  litLamp: '#fff',
  lamp: '#7a1c45',
};

export const BOMB = { drill: '#ffd23e', ball: '#ff5f7e', ballEdge: '#fff' };

export const MISSILE = { beam: '#6ff0d0', core: '#fff' };
