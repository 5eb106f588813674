import { EngineEvent, EventCategory } from './event.js';

/** The base of events that every layer gets. No layer can consume one, and modal layers do not block it. You may extend it. */
export abstract class WindowEvent extends EngineEvent {
  override get categories(): number {
    return EventCategory.Application;
  }

  /** @internal Whether this event cancels a live press, given that press's latest event. */
  _interrupts(_latest: EngineEvent): boolean {
    return this.type === 'WindowLostFocus' || this.type === 'WindowHidden';
  }
}

/** The app is closing. The Application handles it; layers learn of it through `onDetach`. */
export class WindowCloseEvent extends WindowEvent {
  override get type(): 'WindowClose' {
    return 'WindowClose';
  }
}

/** The window needs a frame, even in on-demand mode. The Application handles it. */
export class WindowRedrawEvent extends WindowEvent {
  override get type(): 'WindowRedraw' {
    return 'WindowRedraw';
  }
}

/** The view's size, in view units, or the size of the drawing buffer changed. */
export class WindowResizeEvent extends WindowEvent {
  constructor(
    /** The view's new width, in view units. */
    readonly width: number,
    /** The view's new height, in view units. */
    readonly height: number,
  ) {
    super();
  }

  override get type(): 'WindowResize' {
    return 'WindowResize';
  }
}

/** The window gained focus. */
export class WindowFocusEvent extends WindowEvent {
  override get type(): 'WindowFocus' {
    return 'WindowFocus';
  }
}

/** The window lost focus. Every press is cancelled just before the layers get this event. */
export class WindowLostFocusEvent extends WindowEvent {
  override get type(): 'WindowLostFocus' {
    return 'WindowLostFocus';
  }
}

/** The page was hidden. Every press is cancelled, and `run()` makes no frames until it is shown. */
export class WindowHiddenEvent extends WindowEvent {
  override get type(): 'WindowHidden' {
    return 'WindowHidden';
  }
}

/** The page is visible again. */
export class WindowShownEvent extends WindowEvent {
  override get type(): 'WindowShown' {
    return 'WindowShown';
  }
}

/** The WebGL context is gone, with everything made through raw `gl` calls. `onRender` pauses until it is back. */
export class ContextLostEvent extends WindowEvent {
  override get type(): 'ContextLost' {
    return 'ContextLost';
  }
}

/** The WebGL context is back, and empty. */
export class ContextRestoredEvent extends WindowEvent {
  override get type(): 'ContextRestored' {
    return 'ContextRestored';
  }
}
