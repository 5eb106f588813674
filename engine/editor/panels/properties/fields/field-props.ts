// Fields edit stored JSON by its `Property`. They know nothing of documents: all else comes from a `FieldHost`.

import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { PropertyOfKind } from '../../../../schema/decode.js';
import type { AssetLink, Json } from '../../../../schema/json.js';
import type { ClassOf, Property } from '../../../../schema/property-types.js';
import type { SchemaSet } from '../../../../schema/schema-set.js';
import type { MenuItem } from '../../popup-menu.js';

/** Undefined is a value that is needed and missing. */
export type Stored = Json | undefined;

/** Gives the new value of the edited item with that index. It is called at once. */
export type Update = (value: Stored, index: number) => Stored;

export interface FieldProps<Kind = Property['kind']> {
  readonly label: string;
  readonly property: PropertyOfKind<Kind>;
  /** One value for each item that is being edited. */
  readonly values: readonly Stored[];
  readonly change: (update: Update) => void;
  /** Whether null, for unset, is a valid value too. */
  readonly isOptional?: boolean;
  /** For each item, what an unset number stands for at present. */
  readonly liveValues?: readonly (number | undefined)[];
  /** What the field's owner adds to its row. */
  readonly row?: RowExtras;
}

export interface RowExtras {
  readonly description?: string;
  readonly mark?: Mark;
  /** What the row shows in place of the field's label. */
  readonly caption?: string;
  /** Whether the row above stands for the same value, so that a record needs no row of its own. */
  readonly isInner?: boolean;
  /** Buttons at the end of the row. */
  readonly after?: ComponentChildren;
}

/** Why a value stands out: it is not the default, or not its prefab's. */
export type Mark = 'changed' | 'override';

/** An entry of a picker. */
export interface Option<Value> extends Omit<MenuItem, 'run'> {
  readonly value: Value;
}

export type AssetProperty = PropertyOfKind<'asset'>;

/** What the asset field needs to know of a project. */
export interface AssetHost {
  /** Each value makes the link to its file. */
  optionsFor(property: AssetProperty): Promise<Option<() => AssetLink>[]>;
  /** The link for a drop, if it holds a file that the property takes. */
  linkOfDrop(data: DataTransfer, property: AssetProperty): AssetLink | undefined;
  pictureOf(link: AssetLink): ComponentChildren;
  /** Hears of a link whose options the user has changed. */
  rememberOptions(link: AssetLink): void;
}

/** What fields need from the panel that shows them. */
export interface FieldHost {
  readonly schemas: SchemaSet;
  readonly assets: AssetHost;
  /** The nodes and components of a class, with their ids as values. Without `nodeIds` it walks the whole scene. */
  targetsOf(kind: ClassOf<object>, nodeIds?: readonly string[]): Option<string>[];
  /** The name of a node or a component, or undefined if there is none with that id. */
  nameOf(id: string): string | undefined;
  /** The changes between `beginGroup` and `endGroup` are one undo step, which `cancelGroup` takes back. */
  beginGroup(label: string): void;
  endGroup(): void;
  cancelGroup(): void;
  /** Functions that complete an edit in progress. The host calls them before anything else uses the values. */
  readonly unfinished: Set<(pressed?: EventTarget | null) => void>;
  warn(message: string): void;
}

export const FieldHostContext = createContext<FieldHost | undefined>(undefined);

export const useHost = (): FieldHost => useContext(FieldHostContext) as FieldHost;
