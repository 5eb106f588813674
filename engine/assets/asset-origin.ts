/** What a loaded value came from, so that a scene file can name it again. */
export interface AssetOrigin {
  /** The `type` of its asset schema. */
  readonly type: string;
  /** The absolute URL. */
  readonly address: string;
  readonly options: object;
  /** Set for one frame of a file that has several. */
  readonly frame?: string;
}

/** Lists and finds the named frames of a loaded value. */
export interface AssetFrames<Value> {
  names(value: Value): readonly string[];
  get(value: Value, name: string): object;
}

const origins = /* @__PURE__ */ new WeakMap<object, AssetOrigin>();

export function originOf(value: unknown): AssetOrigin | undefined {
  return origins.get(value as object);
}

/** Records the origin of a value and of its frames. A value or a frame that already has one keeps it. */
export function setOrigin<Value>(value: Value, origin: AssetOrigin, frames?: AssetFrames<Value>): void {
  if (Object(value) !== value || originOf(value)) return;
  origins.set(value as object, origin);
  for (const frame of frames?.names(value) ?? []) setOrigin(frames?.get(value, frame), { ...origin, frame });
}
