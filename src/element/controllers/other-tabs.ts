import { Controller, type PageWindow } from './controller.js';

/** Keeps the best result current while other tabs write it. */
export class OtherTabs extends Controller {
  protected override connect(window: PageWindow, signal: AbortSignal): void {
    const { session } = this;
    const onStorage = ({ key, newValue }: StorageEvent): void => {
      if (session.best.changedElsewhere(key, newValue === null)) session.notify();
    };
    window.addEventListener('storage', onStorage, { signal });
    session.best.refresh();
  }
}
