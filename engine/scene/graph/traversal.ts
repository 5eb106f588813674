import type { NodeData } from './node-data.js';

// Both walks keep a stack of their own, so that a tree may be of any depth.

/** A node and its descendants, each before its children. */
export function subtreeOf(top: NodeData): NodeData[] {
  if (!top.children) return [top];
  const found: NodeData[] = [];
  for (const stack = [top]; stack.length > 0; ) {
    const data = stack.pop() as NodeData;
    found.push(data);
    const children = data.children?.sorted() ?? [];
    for (let index = children.length - 1; index >= 0; index--) stack.push(children[index]);
  }
  return found;
}

export function isWithin(data: NodeData | undefined, ancestor: NodeData): boolean {
  let node = data;
  while (node && node !== ancestor) node = node.parent;
  return node !== undefined;
}

/** A node and its descendants, back to front: children below z 0, the node, its other children; then by global z. */
export function drawOrderOf(top: NodeData): NodeData[] {
  const order: NodeData[] = [];
  const lifted: NodeData[] = [];
  const emit = (data: NodeData): number => (data.globalZOrder === 0 ? order : lifted).push(data);

  const stack = [{ data: top, next: 0, isEmitted: false }];
  while (stack.length > 0) {
    const visit = stack[stack.length - 1];
    const children = visit.data.children?.sorted() ?? [];
    let inner: NodeData | undefined;
    while (!inner && visit.next < children.length) {
      const child = children[visit.next++];
      if (!visit.isEmitted && child.zOrder >= 0) visit.isEmitted = emit(visit.data) > 0;
      if (child.children) inner = child;
      else emit(child);
    }
    if (inner) stack.push({ data: inner, next: 0, isEmitted: false });
    else if (!stack.pop()?.isEmitted) emit(visit.data);
  }
  if (lifted.length === 0) return order;
  lifted.sort((first, second) => first.globalZOrder - second.globalZOrder);
  return lifted
    .filter(({ globalZOrder }) => globalZOrder < 0)
    .concat(
      order,
      lifted.filter(({ globalZOrder }) => globalZOrder > 0),
    );
}
