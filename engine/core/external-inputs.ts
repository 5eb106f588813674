/** Sees what an app learns other than through its events. A recorder notes it, and a replay dictates it. */
export interface ExternalInputs {
  /** True while a recording is played, when nothing should be saved for good. */
  readonly isReplaying: boolean;
  /** A value that the platform supplies, such as a saved setting. It must survive JSON. */
  readValue<Value>(key: string, fromPlatform: () => Value): Value;
  /** Something has started that will `arrive` under this key, whether it succeeds or fails. */
  beginAsync(key: string): void;
  /** Something finished at a time of the platform's choosing, such as a download. `deliver` lets the app know. */
  completeAsync(key: string, deliver: () => void): void;
}
