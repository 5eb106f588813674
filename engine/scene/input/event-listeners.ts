import { checkFunction } from '../../checks/checks.js';
import { AccelerationEvent } from '../../events/device-events.js';
import type { EngineEvent } from '../../events/event.js';
import type { EventClass } from '../../events/event-dispatcher.js';
import { Listener } from '../graph/listener.js';
import { checkCallbacks } from '../graph/listener-hooks.js';
import type { SceneEvent } from '../graph/scene-event.js';

/** Hears the events of one class, such as your own or `BackPressedEvent`. Returning true stops the event. */
export class CustomListener<Kind extends EngineEvent> extends Listener {
  constructor(eventClass: EventClass<Kind>, onEvent: (source: NoInfer<Kind>, event: SceneEvent) => boolean | void) {
    checkFunction('CustomListener: the event class', eventClass);
    checkFunction('CustomListener: the callback', onEvent);
    super({
      onEvent(event) {
        if (event.source instanceof eventClass && onEvent(event.source, event) === true) event.stopPropagation();
      },
    });
  }
}

/** Options for an `AccelerationListener`. */
export interface AccelerationListenerOptions {
  onChanged(acceleration: AccelerationEvent, event: SceneEvent): void;
}

/** Hears the device's tilt. A canvas window sends tilt events only after `enableAcceleration`. */
export class AccelerationListener extends CustomListener<AccelerationEvent> {
  constructor(options: AccelerationListenerOptions) {
    checkCallbacks('AccelerationListener', options, ['onChanged']);
    checkFunction('AccelerationListener: onChanged', Reflect.get(options, 'onChanged'));
    super(AccelerationEvent, (acceleration, event) => {
      options.onChanged(acceleration, event);
    });
  }
}
