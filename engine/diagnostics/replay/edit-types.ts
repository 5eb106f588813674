import type { Json } from '../../schema/json.js';

/** Tells one class from another in a recording, also after a minifier has renamed them. */
export interface RecordedKind {
  /** The name of the class, unless a minifier has chosen it. */
  readonly class?: string;
  /** A hash of the names of the class's methods and accessors. */
  readonly members: string;
  /** The type of the class's schema, if it has one. */
  readonly type?: string;
}

/** Finds a layer, a node or a component among its siblings. */
export interface TargetStep extends RecordedKind {
  readonly index: number;
  readonly name?: string;
  /** Where several siblings have this kind and name: which of them it is, from 0, and how many there are. */
  readonly among?: readonly [nth: number, count: number];
}

/** The keys and indices from a property down to a part of its value. */
export type ValuePath = readonly (string | number)[];

/** Finds an object that has a schema of its own, such as a filter, in a property of its owner. */
export interface ObjectStep extends RecordedKind {
  /** The type of the schema that declares the property. */
  readonly schema: string;
  readonly key: string;
  readonly path: ValuePath;
}

/** The way from an app to the object that an edit changes. */
export interface EditTarget {
  readonly layer: TargetStep;
  readonly camera?: true;
  /** The steps below the scene's root. With none, the node is the root. */
  readonly nodes?: readonly TargetStep[];
  readonly component?: TargetStep;
  readonly objects?: readonly ObjectStep[];
}

export const CONTROL_KINDS = ['number', 'checkbox', 'text', 'color', 'choice', 'button'] as const;

export type ControlKind = (typeof CONTROL_KINDS)[number];

/** A change that was made in the inspector. With neither `schema` nor `control`, it assigns `value` to a member. */
export interface RecordedEdit {
  readonly target: EditTarget;
  /** The name of the member or the property, or the label of a button. */
  readonly key: string;
  readonly value?: Json;
  /** Stands in for a `value` that is an infinite number. */
  readonly infinity?: 1 | -1;
  /** The type of the schema that writes the property. `value` is then in the form of scene files, and goes at `path`. */
  readonly schema?: string;
  readonly path?: ValuePath;
  /** The kind of control, for one from the target's `onInspect`. */
  readonly control?: ControlKind;
  /** How many earlier controls have the same kind and key. */
  readonly nth?: number;
  /** True if `onInspect` is called for this edit. Otherwise the controls from its last call are used. */
  readonly fresh?: true;
}
