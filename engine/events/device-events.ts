import { EngineEvent, EventCategory } from './event.js';

/**
 * The device's acceleration in g, gravity included, along the screen's axes: x right, y up, z out of the glass.
 * At rest it points at the ground, so a phone lying face up reads (0, 0, -1).
 */
export class AccelerationEvent extends EngineEvent {
  constructor(
    /** The acceleration to the right, in g. */
    readonly x: number,
    /** The acceleration up the screen, in g. */
    readonly y: number,
    /** The acceleration out of the glass, in g. */
    readonly z: number,
  ) {
    super();
  }

  override get type(): 'Acceleration' {
    return 'Acceleration';
  }

  override get categories(): number {
    return EventCategory.Input;
  }
}

/** The phone's back key, or the browser's. Handle it to stay on the page. */
export class BackPressedEvent extends EngineEvent {
  override get type(): 'BackPressed' {
    return 'BackPressed';
  }

  override get categories(): number {
    return EventCategory.Input;
  }
}
