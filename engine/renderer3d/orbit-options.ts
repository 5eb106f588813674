import { checkBoolean, checkKeys, checkNonNegative, checkPositive, throwInvalidNumber } from '../checks/checks.js';

/** The settings of an `OrbitController`. Each is also a property. */
export interface OrbitControllerOptions {
  enabled?: boolean;
  canRotate?: boolean;
  canPan?: boolean;
  canZoom?: boolean;
  minDistance?: number;
  maxDistance?: number;
  minPitch?: number;
  maxPitch?: number;
  minYaw?: number;
  maxYaw?: number;
  damping?: number;
  sensitivity?: number;
  turnSpeed?: number;
  panSpeed?: number;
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
