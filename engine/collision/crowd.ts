/**
 * Picks a large set of boxes of which no two can collide, such as bullets that hit only ships, and marks each with a 1
 * in `marks`. `filters` holds each box's group and mask.
 */
export function markCrowd(filters: Int32Array, count: number, marks: Uint8Array): void {
  // A majority vote finds the usual filter among the boxes that ignore their own kind.
  let [groups, masks, lead] = [0, 0, 0];
  for (let box = 0; box < count; box++) {
    const group = filters[box * 2];
    const mask = filters[box * 2 + 1];
    if ((group & mask) !== 0) continue;
    if (lead === 0) [groups, masks] = [group, mask];
    lead += group === groups && mask === masks ? 1 : -1;
  }
  for (let box = 0; box < count; box++) {
    const joins = ((groups | filters[box * 2]) & (masks | filters[box * 2 + 1])) === 0;
    marks[box] = +joins;
    if (!joins) continue;
    groups |= filters[box * 2];
    masks |= filters[box * 2 + 1];
  }
}
