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

/** Where a pointer is, as shares of a node's width and height. It holds under a zoomed, scaled or rotated ancestor. */
export function sharesIn(node: Element, { clientX, clientY, view }: PointerEvent): { x: number; y: number } {
  const box = node.getBoundingClientRect();
  const [x, y] = offsetOf(node, { clientX, clientY, view });
  const [halfWidth, halfHeight] = offsetOf(node, {
    clientX: box.x + box.width / 2,
    clientY: box.y + box.height / 2,
    view,
  });
  return { x: x / (2 * halfWidth || 1), y: y / (2 * halfHeight || 1) };
}

/** Only the browser knows a node's whole transform, and it tells of it only in an event's offsets. */
function offsetOf(node: Element, place: PointerEventInit): [number, number] {
  const probe = new PointerEvent('probe', place);
  let offset: [number, number] = [0, 0];
  node.addEventListener('probe', () => (offset = [probe.offsetX, probe.offsetY]), { once: true });
  node.dispatchEvent(probe);
  return offset;
}
