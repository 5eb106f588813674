/** Says what scene files and clones leave out, and what to do about it. Undefined means that nothing is lost for now. */
type Warning = () => string | undefined;

/** By the node or the component that it concerns. Saving or cloning logs each one once. */
export const unsavedWarnings = /* @__PURE__ */ new WeakMap<object, Warning>();

/** Notes a component that a call has added to a map's layer, and that files cannot hold. `instead` is one that they can. */
export function noteUnsaved(component: object, call: string, instead?: string): void {
  const other = instead ? `, or give the map a ${instead}` : '';
  unsavedWarnings.set(component, () => `What ${call} has added is left out. Call it again on the copy${other}.`);
}
