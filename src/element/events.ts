import type { EventDetails } from '../session/events.js';

export type GameEvents = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

export interface GameEventMap extends HTMLElementEventMap, GameEvents {}

/** `addEventListener` and its twin, typed for the games' own events. */
export interface ListenerMethod<Options> {
  <Type extends keyof GameEventMap>(
    type: Type,
    listener: (event: GameEventMap[Type]) => unknown,
    options?: boolean | Options,
  ): void;
  (type: string, listener: EventListenerOrEventListenerObject, options?: boolean | Options): void;
}
