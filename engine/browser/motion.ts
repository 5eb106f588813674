import type { AppWindow } from '../core/app-window.js';
import { AccelerationEvent } from '../events/device-events.js';
import { cos, sin } from '../math/trigonometry.js';
import { CanvasWindow } from './canvas-window.js';
import type { SourceHost } from './source-host.js';

/** Standard gravity, in metres per second squared. */
const GRAVITY = 9.80665;
/** WebKit's name for the orientation after each quarter turn from portrait. */
const QUARTER_TURNS = ['portrait-primary', 'landscape-primary', 'portrait-secondary', 'landscape-secondary'];

/** A running request for acceleration. */
export interface AccelerationSource {
  /** Whether the browser allows motion events. Where it must ask the user, this settles after the user's next tap or key. */
  readonly allowed: Promise<boolean>;
  /** Stops the events. Closing the window does too. */
  stop(): void;
}

const sources = /* @__PURE__ */ new WeakMap<AppWindow, AccelerationSource>();

/** Makes the window send `AccelerationEvent`s. On a `HeadlessWindow`, send them yourself. */
export function enableAcceleration(window: AppWindow): AccelerationSource {
  if (!(window instanceof CanvasWindow) || typeof DeviceMotionEvent === 'undefined') {
    return { allowed: Promise.resolve(false), stop: () => undefined };
  }
  const running = sources.get(window);
  if (running) return running;

  const host = window._host;
  const stops = [host.cleanup.listenTo(host.page, 'devicemotion', (event: DeviceMotionEvent) => report(host, event))];
  const source: AccelerationSource = {
    allowed: askPermission(host, stops),
    stop() {
      if (sources.get(window) === source) sources.delete(window);
      for (const stop of stops) stop();
    },
  };
  sources.set(window, source);
  return source;
}

function report({ page, send }: SourceHost, { accelerationIncludingGravity: reading }: DeviceMotionEvent): void {
  if (!reading || reading.x === null || reading.y === null) return;
  // The standard reports the force that holds the device up. iOS reports the opposite, as `AccelerationEvent` does.
  const isIos = 'standalone' in page.navigator && page.navigator.maxTouchPoints > 0;
  const scale = (isIos ? 1 : -1) / GRAVITY;
  const angle = ((isIos ? turnFromPortrait(page) : (page.screen.orientation?.angle ?? 0)) * Math.PI) / 180;
  const [cosine, sine] = [Math.round(cos(angle)), Math.round(sin(angle))];
  const [x, y] = [reading.x * scale, reading.y * scale];
  send(new AccelerationEvent(x * cosine - y * sine, x * sine + y * cosine, (reading.z ?? 0) * scale));
}

/**
 * The screen's rotation from portrait, in degrees anticlockwise. The sensor axes of every iOS device are those of portrait, but an iPad counts
 * `screen.orientation.angle` from landscape.
 */
function turnFromPortrait(page: Window): number {
  const legacyAngle = Reflect.get(page, 'orientation') as number | undefined;
  return legacyAngle ?? 90 * Math.max(0, QUARTER_TURNS.indexOf(page.screen.orientation?.type));
}

function askPermission({ page, cleanup }: SourceHost, stops: (() => void)[]): Promise<boolean> {
  const motion = DeviceMotionEvent as { requestPermission?: () => Promise<string> };
  if (!motion.requestPermission) return Promise.resolve(true);
  return new Promise((resolve) => {
    // A request outside a gesture is rejected, and the next gesture tries again.
    const ask = (): void => {
      motion.requestPermission?.().then(
        (answer) => {
          if (answer === 'prompt') return;
          resolve(answer === 'granted');
          for (const stop of waiting) stop();
        },
        () => undefined,
      );
    };
    const waiting = ['pointerup', 'touchend', 'keydown'].map((type) =>
      cleanup.listenTo(page, type, ask, { capture: true }),
    );
    stops.push(
      ...waiting,
      cleanup.add(() => resolve(false)),
    );
    if (page.navigator.userActivation?.isActive) ask();
  });
}
