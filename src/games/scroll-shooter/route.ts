import { centreX, type Box } from '../../engine-rules.js';
import { PLAYER_SPEED, SCROLL_SPEED, TILE } from './field.js';

/** Stations are the places worth stopping at: the middle of each column, and each border between two. */
const STATION_GAP = TILE / 2;
/** How far the field scrolls while the player moves one pixel sideways. */
const SCROLL_PER_PIXEL = SCROLL_SPEED / PLAYER_SPEED;
const LEG_SCROLL = STATION_GAP * SCROLL_PER_PIXEL;
const LEGS = 16;
/** Room to keep around the player, from comfortable down to none. */
const MARGINS = [8, 3, 0];

/**
 * Where the player's centre should head for next, with left and right alone: the nearby station from which
 * it lasts longest and, among equals, the one nearest to `wish`.
 */
export function nextStop(player: Box, obstacles: readonly Box[], wish: number, fieldWidth: number): number {
  const lastStation = fieldWidth / STATION_GAP - 1;
  const x = centreX(player);
  const nearest = Math.round(x / STATION_GAP);
  const stations = [nearest, nearest - 1, nearest + 1]
    .filter((station) => station >= 1 && station <= lastStation)
    .sort((a, b) => Math.abs(a * STATION_GAP - wish) - Math.abs(b * STATION_GAP - wish));

  let best = { stop: x, legs: -1 };
  for (const margin of MARGINS) {
    for (const station of stations) {
      const legs = legsSurvived(player, obstacles, station, lastStation, margin);
      if (legs > best.legs) best = { stop: station * STATION_GAP, legs };
      if (legs === LEGS) return best.stop;
    }
  }
  return best.stop;
}

function legsSurvived(
  player: Box,
  obstacles: readonly Box[],
  first: number,
  lastStation: number,
  margin: number,
): number {
  const reach = player.width / 2 + margin;
  const isClear = (fromX: number, toX: number, fromScroll: number, toScroll: number): boolean =>
    !obstacles.some(
      ({ x, y }) =>
        x < Math.max(fromX, toX) + reach &&
        x + TILE > Math.min(fromX, toX) - reach &&
        y + fromScroll < player.y + player.height + margin &&
        y + toScroll + TILE > player.y - margin,
    );

  // The first leg lasts a little even when the player is there already, or waiting would never be ruled out.
  const arrival = Math.max(Math.abs(first * STATION_GAP - centreX(player)) * SCROLL_PER_PIXEL, 8);
  if (!isClear(centreX(player), first * STATION_GAP, 0, arrival)) return 0;

  const visited = new Set<number>();
  const explore = (station: number, leg: number): number => {
    const key = leg * (lastStation + 1) + station;
    if (leg === LEGS || visited.has(key)) return leg;
    visited.add(key);
    const scroll = arrival + (leg - 1) * LEG_SCROLL;
    let furthest = leg;
    for (const next of [station, station - 1, station + 1]) {
      const isOpen = next >= 1 && next <= lastStation && furthest < LEGS;
      if (isOpen && isClear(station * STATION_GAP, next * STATION_GAP, scroll, scroll + LEG_SCROLL)) {
        furthest = Math.max(furthest, explore(next, leg + 1));
      }
    }
    return furthest;
  };
  return explore(first, 1);
}
