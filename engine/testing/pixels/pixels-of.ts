import { checkBoolean, checkInteger, checkKeys, checkPositive, describe } from '../../checks/checks.js';
import type { Application } from '../../core/application.js';
import { messageOf } from '../../diagnostics/common/describe.js';
import { nextTask } from '../../diagnostics/replay/next-task.js';
import type { Recording } from '../../diagnostics/replay/recording.js';
import type { Driver } from '../driver.js';
import { FrameDriver } from '../frame-driver.js';
import { stateOf } from './app-state.js';
import { type DrawOptions, drawRecording } from './draw-recording.js';
import { nodeModule, pathOf } from './node-apis.js';
import type { Pixels } from './pixels.js';
import { CONFIG_NAMES } from './project-imports.js';

/** Options for `pixelsOf`. */
export interface PixelsOptions {
  /** The project's folder, which the page's URLs start from. The working folder by default. */
  root?: string | URL;
  /** The source file that makes the game in the browser, as a path from `root`. The project's config by default. */
  module?: string | URL;
  /** The module's export: a config, a function from a window to the app, or the app's class. `default` by default. */
  exportName?: string;
  /** Draws only this many frames at the end, to save time. By default all are drawn, for pictures that build up. */
  drawnFrames?: number;
  /** False skips the check that the browser has reached the state of the test's app. */
  verify?: boolean;
  /** Seconds that the browser may go without finishing a frame. 60 by default. */
  timeout?: number;
}

/**
 * Replays the driver's run so far in a headless browser, where `onRender` runs, and resolves to the picture of the present
 * state. It needs Node and Playwright. The test's app is left as it is.
 */
export async function pixelsOf<App extends Application>(
  driver: Driver<App>,
  options: PixelsOptions = {},
): Promise<Pixels> {
  if (!(driver instanceof FrameDriver))
    throw new TypeError(`pixelsOf: expected a Driver, but got ${describe(driver)}. Pass new Driver(app).`);
  checkOptions(options);
  const { exportName, drawnFrames, timeout, verify = true } = options;
  const capture = (): [Recording, Pick<DrawOptions, 'driverRun' | 'state'>] => [
    driver._log.recordingFor('pixelsOf'),
    { driverRun: driver._log.describeRun(), state: verify ? stateOf(driver.app) : undefined },
  ];
  if (driver.app.isClosed) throw new Error('pixelsOf: the app is closed, so it draws nothing. Take the pixels first.');
  // The page lets promise callbacks run before it draws, so the test's app must too, unless the test has gone on.
  const [atCall, calls] = [capture(), driver._log.callCount];
  await nextTask();
  const [recording, run] = driver._log.callCount === calls && !driver.app.isClosed ? capture() : atCall;
  try {
    const root = pathOf(options.root ?? '.');
    const module = options.module === undefined ? findConfig(root) : pathOf(options.module, root);
    return await drawRecording(recording, { root, module, exportName, drawnFrames, timeout, ...run });
  } catch (error) {
    throw new Error(`pixelsOf: ${messageOf(error)}`, (error as Error).cause ? { cause: (error as Error).cause } : {});
  }
}

function checkOptions(options: PixelsOptions): void {
  checkKeys('pixelsOf', options, ['root', 'module', 'exportName', 'drawnFrames', 'verify', 'timeout']);
  const { exportName = '', drawnFrames = 1, verify = true, timeout = 1 } = options;
  for (const key of ['root', 'module'] as const) {
    const place = options[key] ?? '';
    if (typeof place !== 'string' && !(place instanceof URL && place.protocol === 'file:'))
      throw new TypeError(`pixelsOf: ${key} must be a path or a file: URL, but got ${describe(place)}.`);
  }
  if (typeof exportName !== 'string')
    throw new TypeError(`pixelsOf: exportName must be the name of an export, but got ${describe(exportName)}.`);
  checkInteger('pixelsOf: drawnFrames', drawnFrames, 1);
  checkBoolean('pixelsOf: verify', verify);
  checkPositive('pixelsOf: timeout', timeout);
}

function findConfig(root: string): string {
  const configs = CONFIG_NAMES.map((name) => pathOf(name, root));
  const config = configs.find((file) => nodeModule('fs').existsSync(file));
  if (config) return config;
  throw new Error(
    `${root} has no hazel-web.config.ts. Add one whose default export has create(window), or name the file that makes the game, as in { module: 'src/game.ts', exportName: 'Game' }.`,
  );
}
