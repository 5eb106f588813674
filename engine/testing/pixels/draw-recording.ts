import { cutRecording } from '../../diagnostics/replay/cut-recording.js';
import { countFrames, hasEdits, type Recording } from '../../diagnostics/replay/recording.js';
import { type AppState, describeDifference } from './app-state.js';
import { bundleGame } from './bundle-game.js';
import { nodeModule } from './node-apis.js';
import { Pixels } from './pixels.js';
import type { DriverRun, PageJob } from './protocol.js';
import { runInPage, stackInSources } from './run-in-page.js';
import { serveProject } from './serve-project.js';
import { withPage } from './shared-browser.js';

export interface DrawOptions {
  /** The absolute path of the project's folder. URLs are looked up in it, and then in its `public`. */
  readonly root: string;
  /** The absolute path of a config, or of another module that makes the game. */
  readonly module: string;
  /** The export that is a config, a function or a class. `default` by default. */
  readonly exportName?: string;
  /** The frame to draw, counted from 1. By default the picture shows the end of the recording. */
  readonly frame?: number;
  /** False skips the recording's checksums. */
  readonly verify?: boolean;
  /** How many frames at the end are drawn. All are by default. */
  readonly drawnFrames?: number;
  /** Seconds that the page may go without finishing a frame. 60 by default. */
  readonly timeout?: number;
  readonly driverRun?: DriverRun;
  /** The state that the browser must reach. */
  readonly state?: AppState;
}

/**
 * Replays a recording in a headless browser, and resolves to what that draws. An error's message is worded to follow the
 * name of a call and a colon.
 */
export async function drawRecording(recording: Recording, options: DrawOptions): Promise<Pixels> {
  const { module, exportName = 'default', frame, verify = true, drawnFrames, timeout = 60, driverRun } = options;
  const fs = nodeModule('fs');
  if (frame !== undefined && !(Number.isInteger(frame) && frame >= 0 && frame <= countFrames(recording)))
    throw new RangeError(`the frame must be from 0 to ${countFrames(recording)}, but got ${frame}.`);
  for (const path of [options.root, module])
    if (!fs.existsSync(path)) throw new Error(`${path} does not exist. Check the path.`);
  const root = fs.realpathSync(options.root);
  const job: PageJob = {
    recording: frame === undefined ? recording : cutRecording(recording, frame),
    moduleName: nodeModule('path').relative(options.root, module),
    exportName,
    verify,
    drawnFrames,
    fillsCanvas: false,
    driverRun,
  };
  const bundle = await bundleGame(root, module, hasEdits(recording));
  const server = await serveProject(root, bundle);
  const failure = (reason: string): Error => {
    const missing = [...server.missing].join(', ');
    const note = missing && `\n\nThe page asked for ${missing}, which is in neither ${root} nor its public folder.`;
    return new Error(reason + note);
  };
  const run = (each: PageJob): ReturnType<typeof runInPage> =>
    withPage(root, (page) => runInPage(page, server.origin, each, timeout));
  try {
    let outcome = await run(job);
    if (outcome.result.kind === 'readsCanvas') outcome = await run({ ...job, fillsCanvas: true });
    const { result, glMessages } = outcome;
    if (result.kind !== 'drawn') {
      const { reason = '', stack = '' } = result.kind === 'failed' ? result : {};
      throw failure(reason + stackInSources(stack, root, bundle));
    }
    const difference = options.state && describeDifference(options.state, result.state);
    if (difference) throw failure(`${differentState(job)}\n\n${difference}`);
    if (result.hasGlError)
      throw failure(
        `WebGL refused a call, so the picture lacks what that would have done.\n\n${glMessages.join('\n')}`,
      );
    const data = new Uint8Array(nodeModule('buffer').Buffer.from(result.base64, 'base64'));
    return new Pixels({ ...result.size, data }, result.view, root);
  } finally {
    server.close();
  }
}

const differentState = ({ moduleName }: PageJob): string =>
  `the browser replayed the driver's run, and did not reach the state of the test's app. Either the test has changed the game other than through the driver, or ${moduleName} makes another game than the test did, or the game changes its state while it draws, or depends on more than its events, dt and app.random.`;
