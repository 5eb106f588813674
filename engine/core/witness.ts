/** Sees what an app learns other than through its events. A recorder notes it, and a replay dictates it. */
export interface Witness {
  /** A value that the platform supplies, such as a saved setting. It must survive JSON. */
  read<Value>(key: string, fromPlatform: () => Value): Value;
  /** Something finished at a time of the platform's choosing, such as a download. `deliver` lets the app know. */
  arrive(key: string, deliver: () => void): void;
}
