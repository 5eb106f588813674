import { type Clock, Task, type TaskHost, type TaskList } from '../../actions/task.js';
import { ChildList } from './child-list.js';
import { runChange, tryCall } from './hooks.js';
import type { Attachment, NodeData, SceneContext } from './node-data.js';
import { subtreeOf } from './traversal.js';
import { YSorter } from './y-sorter.js';

/** The limit for one update. Without it, detaching and adding each of N rows would lay them all out N times. */
const MAX_FINISHING_DETACHES = 8;

/** Calls a node's `onUpdate`. */
export class UpdateTask extends Task {
  constructor(private readonly data: NodeData) {
    super(data);
  }

  advance(clock: Clock): void {
    this.data.node.onUpdate?.(clock.dt);
  }

  protected listIn(host: TaskHost): TaskList {
    return host.updates;
  }
}

/** Makes `child` the parent's newest child. `child` must have no parent, and must not be an ancestor of `parent`. */
export function link(parent: NodeData, child: NodeData): void {
  if (child.postponed !== parent.postponed) child.postponed?.finish();
  parent.postponed?.cover(child);
  // A tree that was drawn into a texture has a store of its own until now.
  if (child.store) for (const data of subtreeOf(child)) data.store?.remove(data);
  child.parent = parent;
  parent.children ??= new ChildList();
  parent.children.add(child);
  const { context, store } = parent;
  if (store && !context) for (const data of subtreeOf(child)) store.add(data);
  if (!context) return;

  const subtree = subtreeOf(child);
  for (const data of subtree) {
    context.add(data);
    data.pausedInTree = data.paused || (data.parent as NodeData).pausedInTree;
    if (data.attachments) for (const attachment of data.attachments.copy()) attachment._enter(context);
  }
  runChange(context, () => {
    for (const data of subtree) notify(context, data);
    if (child.parent?.entered) enter(context, child);
  });
}

/** Lets a node's attachments call the hooks that they owe. A hook may throw or change the tree, and the rest still run. */
export function notify(context: SceneContext, data: NodeData): void {
  if (data.attachments) for (const attachment of data.copyAttachments()) attachment._notify?.(context);
}

/** Takes a node from its parent. `forGood` also ends the attachments of the node and its descendants. */
export function unlink(child: NodeData, forGood: boolean): void {
  const { context, parent } = child;
  runChange(context, () => {
    // A node that will be used again leaves with the place and size that postponed work gives it.
    if (!forGood && child.postponed && (!context || context.detachCount++ < MAX_FINISHING_DETACHES))
      child.postponed.finishFor(child);
    if (context && parent) runExitHooks(context, child, forGood);
    // A hook may have moved the node to another parent, or only have detached it.
    if (child.parent !== parent && child.parent) return;
    child.parent?.children?.remove(child);
    if (parent?.children?.size === 0) parent.children = undefined;
    if (child.isMask && parent?.clip) parent.clip.mask = undefined;
    child.parent = undefined;
    child.isMask = false;
    const withHooks: Attachment[] = [];
    for (const data of subtreeOf(child)) {
      for (const attachment of data.copyAttachments()) {
        if (forGood) attachment._destroy();
        else attachment._leave();
        if (attachment._notify) withHooks.push(attachment);
      }
      (data.context ?? data.store)?.remove(data);
    }
    for (const attachment of withHooks) attachment._notify?.(context);
  });
}

/** Makes a node the newest among its siblings of that z. */
export function reorder(data: NodeData, zOrder: number): void {
  data.parent?.children?.remove(data);
  data.zOrder = zOrder;
  data.parent?.children?.add(data);
  data.store?.orderChanged(data);
}

export function setYSort(data: NodeData, ySort: boolean): void {
  const { ySorter, store } = data;
  if (!ySort === !ySorter) return;
  data.ySorter = ySort ? new YSorter(data) : undefined;
  if (ySorter) store?.slots.ySorters.delete(ySorter);
  if (data.ySorter) store?.slots.ySorters.add(data.ySorter);
  store?.orderChanged(data);
}

export function setPaused(top: NodeData, paused: boolean): void {
  top.paused = paused;
  const { context } = top;
  if (!context) return;
  // A node under a paused parent stays paused, whatever its own flag says, and so do its descendants.
  const isSame = top.pausedInTree === (paused || (top.parent?.pausedInTree ?? false));
  const subtree = isSame ? [] : subtreeOf(top, (data) => data === top || !data.paused);
  const running = subtree.filter((data) => !data.pausedInTree);
  for (const data of subtree) data.pausedInTree = data.paused || (data.parent?.pausedInTree ?? false);
  context.transforms.markChanged();
  runChange(context, () => {
    for (const data of running) if (data.pausedInTree) interrupt(data, true);
  });
}

/** Calls `onEnter`, parents first. A hook may change the tree, so each node's state is checked again at its turn. */
export function enter(context: SceneContext, top: NodeData): void {
  for (const stack = [top]; stack.length > 0; ) {
    const data = stack.pop() as NodeData;
    if (data.entered || data.context !== context || data.parent?.entered === false) continue;
    data.entered = true;
    tryCall(context, () => data.node.onEnter());
    notify(context, data);
    for (const child of data.children?.sorted().toReversed() ?? []) stack.push(child);
  }
}

/** Calls `onExit`, parents first. A hook may add nodes, so the walk repeats until no entered node is left. */
export function exit(context: SceneContext, top: NodeData): void {
  const { parent } = top;
  for (let left = [top]; left.length > 0; ) {
    left = top.parent === parent ? subtreeOf(top).filter(({ entered }) => entered) : [];
    for (const data of left) {
      // A node that a hook has moved elsewhere is under a parent that has not exited.
      if (!data.entered || (data !== top && data.parent?.entered)) continue;
      data.entered = false;
      notify(context, data);
      tryCall(context, () => data.node.onExit());
    }
  }
}

/** Calls the cancel callbacks and `onExit`, while the node is still in place. */
function runExitHooks(context: SceneContext, top: NodeData, forGood: boolean): void {
  const { parent } = top;
  if (!forGood) for (const data of subtreeOf(top)) interrupt(data, false);
  if (top.parent === parent) exit(context, top);
}

function interrupt(data: NodeData, isPause: boolean): void {
  for (const attachment of data.copyAttachments()) attachment._interrupt?.(isPause);
}
