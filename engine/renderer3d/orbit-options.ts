import { checkBoolean, checkKeys, checkNonNegative, checkPositive, throwInvalidNumber } from '../checks/checks.js';

/** The settings of an `OrbitController`. Each is also a property. */
export interface OrbitControllerOptions {
  /** While it is false, the controller takes no input and the camera rests. True by default. */
  enabled?: boolean;
  /** Whether input may rotate the camera. True by default. */
  canRotate?: boolean;
  /** Whether input may move the target. True by default. */
  canPan?: boolean;
  /** Whether input may change the distance. True by default. */
  canZoom?: boolean;
  /** The least distance, in world units. 0.1 by default. The limits hold for input, and not for your own code. */
  minDistance?: number;
  /** The greatest distance, in world units. 1,000 by default. */
  maxDistance?: number;
  /** The lowest pitch, in radians. -π/2 by default. */
  minPitch?: number;
  /** The highest pitch, in radians. π/2 by default. */
  maxPitch?: number;
  /** The lowest yaw, in radians. There is no limit by default. */
  minYaw?: number;
  /** The highest yaw, in radians. There is no limit by default. */
  maxYaw?: number;
  /**
   * The seconds in which the camera makes 63% of the motion that is left. At 0, the default, it follows input at once.
   */
  damping?: number;
  /** Radians of rotation for each view unit of a drag. 0.006 by default. */
  sensitivity?: number;
  /** The speed of rotating by keys, in radians a second. 1.5 by default. */
  turnSpeed?: number;
  /** The speed of panning by keys, in view units a second. 500 by default. */
  panSpeed?: number;
  /** The speed of zooming by keys. At 1, the default, the distance changes by a factor of e in a second. */
  zoomSpeed?: number;
}

const SWITCHES = ['enabled', 'canRotate', 'canPan', 'canZoom'] as const;
const RANGES = ['Distance', 'Pitch', 'Yaw'] as const;
const RATES = ['damping', 'turnSpeed', 'panSpeed', 'zoomSpeed'] as const;

/** Copies the options that are given onto a new controller, and then checks the result. */
export function applyOrbitOptions(settings: Required<OrbitControllerOptions>, options: OrbitControllerOptions): void {
  const limits = RANGES.flatMap((range) => [`min${range}`, `max${range}`]);
  checkKeys('OrbitController', options, [...SWITCHES, ...limits, ...RATES, 'sensitivity']);
  Object.assign(settings, Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)));
  for (const name of SWITCHES) checkBoolean(`OrbitController: ${name}`, settings[name]);
  for (const name of RATES) checkNonNegative(`OrbitController: ${name}`, settings[name]);
  checkPositive('OrbitController: sensitivity', settings.sensitivity);
  checkPositive('OrbitController: minDistance', settings.minDistance);
  for (const name of ['minPitch', 'maxPitch'] as const)
    if (!(Math.abs(settings[name]) <= Math.PI / 2))
      throwInvalidNumber(`OrbitController: ${name}`, 'in radians, from -π/2 to π/2', settings[name]);
  for (const range of RANGES) {
    const [min, max] = [settings[`min${range}`], settings[`max${range}`]];
    if (!(min <= max)) throwInvalidNumber(`OrbitController: min${range}`, `at most max${range}, which is ${max}`, min);
  }
}
