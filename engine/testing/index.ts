export { type SnapshotOptions, snapshot } from '../diagnostics/common/snapshot.js';
export type { KeyOrPadControl } from './controls.js';
export { type ControlOptions, Driver } from './driver.js';
export type { DriverOptions } from './frame-driver.js';
export type { MonkeyInput } from './input-generator.js';
export { type MonkeyOptions, type MonkeyReport, monkey } from './monkey.js';
export { MonkeyFailure } from './monkey-failure.js';
export type { Finger, PinchOptions } from './pointer-driver.js';
export type { Target } from './target.js';
