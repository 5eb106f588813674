export type { MonkeyInput } from './antics.js';
export type { KeyOrPadControl } from './controls.js';
export { type ControlOptions, Driver } from './driver.js';
export { type MonkeyOptions, type MonkeyReport, monkey } from './monkey.js';
export { MonkeyFailure } from './monkey-failure.js';
export type { DriverOptions } from './pacer.js';
export type { Finger, PinchOptions } from './pointer-driver.js';
export { type SnapshotOptions, snapshot } from './snapshot.js';
export type { Target } from './target.js';
