import type { NodeData } from './node-data.js';

/**
 * A node and its descendants, each before its children. The walk keeps a stack, so a tree may be of any depth.
 * @param entersChildren If it returns false for a node, that node's descendants are left out.
 */
export function subtreeOf(top: NodeData, entersChildren?: (data: NodeData) => boolean): NodeData[] {
  if (!top.children) return [top];
  const found: NodeData[] = [];
  for (const stack = [top]; stack.length > 0; ) {
    const data = stack.pop() as NodeData;
    found.push(data);
    if (entersChildren?.(data) === false) continue;
    const children = data.children?.sorted() ?? [];
    for (let index = children.length - 1; index >= 0; index--) stack.push(children[index]);
  }
  return found;
}

/** A node's children as they are drawn. Other walks ignore `ySort`, so that their order holds while nodes move. */
export function childrenInDrawOrder({ ySorter, children }: NodeData): readonly NodeData[] {
  return ySorter?.nodes() ?? children?.sorted() ?? [];
}

export function isWithin(data: NodeData | undefined, ancestor: NodeData): boolean {
  let node = data;
  while (node && node !== ancestor) node = node.parent;
  return node !== undefined;
}
