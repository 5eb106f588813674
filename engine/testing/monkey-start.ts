import { checkKeys } from '../checks/checks.js';
import type { Application } from '../core/application.js';
import type { ExternalInputs } from '../core/external-inputs.js';
import type { HeadlessWindow } from '../core/headless-window.js';
import { messageOf } from '../diagnostics/common/describe.js';
import { parseRecording, type Recording } from '../diagnostics/replay/recording.js';
import { Replay, type ReplayOptions } from '../diagnostics/replay/replay.js';
import type { ReplayInputs } from '../diagnostics/replay/replay-inputs.js';
import { describeFailedLoads } from './failed-loads.js';

/** A recording that each run begins with. */
export interface Start {
  readonly recording: Recording;
  readonly options: ReplayOptions;
}

interface StartOptions {
  from?: Recording | string;
  replay?: ReplayOptions;
  width?: number;
  height?: number;
}

/** The start that the monkey's options ask for, if any. */
export function checkStart({ from, replay, width, height }: StartOptions): Start | undefined {
  if (from === undefined) {
    if (replay === undefined) return undefined;
    throw new TypeError(
      'monkey: "replay" holds options for the recording in "from", but there is none. Give "from" too.',
    );
  }
  const options = replay ?? {};
  checkKeys('monkey: replay', options, ['events', 'schemas', 'verify']);
  const recording = parseFrom(from);
  if ((width ?? recording.width) !== recording.width || (height ?? recording.height) !== recording.height)
    throw new RangeError(
      `monkey: the recording in "from" sets the view's size, ${recording.width} by ${recording.height}. Leave out width and height.`,
    );
  return { recording, options };
}

function parseFrom(from: Recording | string): Recording {
  if (typeof from === 'string' ? /^[^{]*\.json$/i.test(from) : ArrayBuffer.isView(from))
    throw new TypeError(
      `monkey: "from" must be a recording or its JSON text, not a file's path or bytes. Pass readFileSync(path, 'utf8').`,
    );
  return parseRecording(from);
}

/** Plays the recording that a run begins with, and hands the app over to the monkey. Create it before the app. */
export class StartReplay {
  readonly #replay: Replay;
  #handOver: (() => void) | undefined;
  /** This is noted as a load arrives, since a recorded press makes a loading screen try again. */
  #failedLoads: string | undefined;

  constructor({ recording, options }: Start, window: HeadlessWindow) {
    this.#replay = new Replay(recording, window, options);
  }

  /**
   * Tells the run's own `inputs` of every load too, so that one which the recording leaves unfinished arrives when the
   * monkey chooses. Call it as the app is created, while the replay is the app's source of external inputs.
   */
  attach(app: Application, inputs: ReplayInputs): void {
    const replayed = app._systems.inputSource as ExternalInputs;
    let isOver = false;
    const shared: ExternalInputs = {
      isReplaying: true,
      isSeeking: false,
      hasResultOf: (key) => replayed.hasResultOf(key),
      readValue: (key, fromPlatform) => replayed.readValue(key, fromPlatform),
      beginAsync(key) {
        for (const source of [inputs, replayed]) source.beginAsync(key);
      },
      completeAsync: (key, deliver) => {
        inputs.completeAsync(key, deliver);
        replayed.completeAsync(key, () => {
          if (isOver) return;
          inputs.deliver(key);
          this.#failedLoads = describeFailedLoads(app);
        });
      },
    };
    const stopSharing = app._systems.add({ _inputSource: shared });
    this.#handOver = () => {
      isOver = true;
      stopSharing();
      app._systems.add({ _inputSource: inputs });
    };
  }

  /** Plays the whole recording. It rejects if the app does not do what was recorded, or is closed by it. */
  async play(app: Application): Promise<void> {
    try {
      await this.#replay.finish();
    } catch (cause) {
      const advice = this.#failedLoads
        ? `: ${this.#failedLoads}`
        : '. Record it again, or give the replay its options in "replay", such as { verify: false }.';
      throw new Error(`monkey: the recording in "from" does not replay on this app${advice}\n\n${messageOf(cause)}`, {
        cause,
      });
    }
    if (app.isClosed) throw new Error('monkey: the recording in "from" closes the app. Give one that ends sooner.');
  }

  /** Gives the app to the monkey, and cancels the presses that the recording left down. */
  stop(): void {
    this.#handOver?.();
    this.#replay.stop();
  }

  /** Ends the replay without sending the app anything. */
  abandon(): void {
    this.#replay._abandon();
  }
}
