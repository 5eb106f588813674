import * as device from '../../events/device-events.js';
import type { EngineEvent } from '../../events/event.js';
import * as pads from '../../events/gamepad-events.js';
import { HtmlActionEvent } from '../../events/html-action-event.js';
import * as keys from '../../events/key-events.js';
import * as mouse from '../../events/mouse-events.js';
import { ScreenControlEvent } from '../../events/screen-control-event.js';
import * as touch from '../../events/touch-events.js';
import * as ui from '../../events/ui-events.js';
import * as notices from '../../events/window-events.js';

/** One of each event that a window can send, made with no arguments. */
export function builtInEvents(): EngineEvent[] {
  return [
    device.AccelerationEvent,
    device.BackPressedEvent,
    keys.KeyPressedEvent,
    keys.KeyRepeatedEvent,
    keys.KeyReleasedEvent,
    keys.KeyCancelledEvent,
    keys.KeyTypedEvent,
    mouse.MouseButtonPressedEvent,
    mouse.MouseButtonReleasedEvent,
    mouse.MouseButtonCancelledEvent,
    mouse.MouseMovedEvent,
    mouse.MouseScrolledEvent,
    mouse.HoverEndedEvent,
    touch.TouchBeganEvent,
    touch.TouchMovedEvent,
    touch.TouchEndedEvent,
    touch.TouchCancelledEvent,
    pads.GamepadPressedEvent,
    pads.GamepadMovedEvent,
    pads.GamepadReleasedEvent,
    pads.GamepadCancelledEvent,
    pads.GamepadConnectedEvent,
    pads.GamepadDisconnectedEvent,
    ScreenControlEvent,
    HtmlActionEvent,
    ui.TextEditedEvent,
    ui.AccessibilityEvent,
    notices.WindowCloseEvent,
    notices.WindowRedrawEvent,
    notices.WindowResizeEvent,
    notices.WindowFocusEvent,
    notices.WindowLostFocusEvent,
    notices.WindowHiddenEvent,
    notices.WindowShownEvent,
    notices.ContextLostEvent,
    notices.ContextRestoredEvent,
  ].map((kind) => Reflect.construct(kind, []));
}
