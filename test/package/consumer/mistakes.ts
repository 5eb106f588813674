// Each marked line must fail to compile, or the compiler reports the mark itself.
import {
  type Application,
  EventDispatcher,
  KeyPressedEvent,
  type KeyReleasedEvent,
  Layer,
  PointerPressedEvent,
  type TouchBeganEvent,
} from 'hazel-web';

const dispatcher = new EventDispatcher(new KeyPressedEvent('KeyW'));
dispatcher.dispatch(KeyPressedEvent, ({ code }) => code === 'KeyW');
// @ts-expect-error A key has no position.
dispatcher.dispatch(KeyPressedEvent, (key) => key.x > 0);
// @ts-expect-error The handler is for another class, though one with the same fields.
dispatcher.dispatch(KeyPressedEvent, (key: KeyReleasedEvent) => key.shiftKey);
// @ts-expect-error Not every press is a touch.
dispatcher.dispatch(PointerPressedEvent, (touch: TouchBeganEvent) => touch.x > 0);
// @ts-expect-error A layer is no event.
dispatcher.dispatch(Layer, () => true);
// @ts-expect-error There is no such key.
new Layer().input.isDown('W');

export const appOf = (layer: Layer): Application => layer.app;
