/** Carousels, drawers and pull-to-refresh follow any of these. */
const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const;
const OLDER_EVENTS = [
  'touchstart',
  'touchmove',
  'touchend',
  'touchcancel',
  'mousedown',
  'mousemove',
  'mouseup',
];

export interface PointerOwner {
  /** Returns the node that is to capture a pointer that has landed, or `null` to leave it alone. */
  claim(event: PointerEvent): Element | null;
  point(event: PointerEvent): void;
  lift(id: number): void;
}

/** Gives `owner` the pointers that it claims, from landing to lifting, and keeps them from the page. */
export function ownPointers(root: ShadowRoot, signal: AbortSignal, owner: PointerOwner): void {
  const owned = new Set<number>();
  /** A touch's last event comes after its pointer's. */
  let ownedLast = false;
  const lift = (id: number): void => void (owned.delete(id) && owner.lift(id));

  const onPointer = (event: PointerEvent): void => {
    const { type, pointerId } = event;
    const captor = type === 'pointerdown' && event.button === 0 && owner.claim(event);
    if (captor) {
      // No text is selected, the focus stays where the owner put it, and no mouse events follow.
      event.preventDefault();
      owned.add(pointerId);
      // A page's own made-up event has no pointer to capture.
      if (event.isTrusted) captor.setPointerCapture(pointerId);
    }
    ownedLast = owned.has(pointerId);
    if (!ownedLast) return;
    event.stopPropagation();
    if (type === 'pointerup' || type === 'pointercancel') lift(pointerId);
    else owner.point(event);
  };
  const onOlder = (event: Event): void => {
    if (ownedLast || owned.size > 0) event.stopPropagation();
  };
  const onContextMenu = (event: Event): void => {
    if (owned.size > 0) event.preventDefault();
  };

  for (const type of POINTER_EVENTS) root.addEventListener(type, onPointer as EventListener, { signal });
  for (const type of OLDER_EVENTS) root.addEventListener(type, onOlder, { signal, passive: true });
  root.addEventListener('lostpointercapture', (event) => lift((event as PointerEvent).pointerId), { signal });
  root.addEventListener('contextmenu', onContextMenu, { signal });
  signal.addEventListener('abort', () => owned.forEach(lift));
}

/** Where a pointer is in a node's own CSS pixels, which holds under a scaled or rotated ancestor. */
export function offsetIn(node: Element, event: PointerEvent): { x: number; y: number } {
  let { offsetX: x, offsetY: y } = event;
  if (event.target !== node) {
    // Only the browser knows the whole transform, and it tells of it only for an event's target.
    const probe = new PointerEvent('probe', {
      clientX: event.clientX,
      clientY: event.clientY,
      view: event.view,
    });
    node.addEventListener('probe', () => ({ offsetX: x, offsetY: y } = probe), { once: true });
    node.dispatchEvent(probe);
  }
  return { x, y };
}
