import drawingSource from '../../../shaders/scene-drawing.vert.glsl';
import { ProgramExtension } from '../../renderer/program-extension.js';
import { DRAWINGS, type QuadProgram } from '../../renderer/quad-program.js';
import type { NodeDrawing } from '../graph/appearance.js';
import { type NodeData, WorldTransform } from '../graph/node-data.js';
import { NO_GROUP } from '../graph/slot-allocator.js';
import { SlotQueue } from '../graph/slot-queue.js';
import { NO_SLOT } from '../render/parent-transform-buffer.js';
import { DRAWING } from '../render/slot-state.js';
import type { DrawingBuffers, ViewState } from '../render/view-state.js';
import { applySpace, findVisibleRect, snapDrawing } from './drawing-space.js';
import { Geometry } from './geometry.js';
import { GeometryBuilder } from './geometry-builder.js';
import { HeaderBuffer } from './header-buffer.js';
import { DISTANCE_FIELDS, GRADIENTS, RecordBuffer } from './record-buffer.js';
import { SettledDrawings } from './settled-drawings.js';

/** A smaller change in `pixelsPerUnit`, as a share of it, is only rounding. */
const SCALE_NOISE = 1e-4;

const drawingExtension = /* @__PURE__ */ new ProgramExtension({
  vertexStart: '#define DRAWINGS\n',
  vertex: drawingSource,
});

/** One view's copies of the retained drawings. Each view has its own, because text and tiles depend on the camera. */
export class ViewDrawings implements DrawingBuffers {
  readonly records = new RecordBuffer();
  readonly headers = new HeaderBuffer();
  /** By group. */
  readonly #geometries: (Geometry | undefined)[] = [];
  readonly #settled: SettledDrawings;
  /** The groups to look at in this update. */
  readonly #queue = new SlotQueue();
  /** The groups to look at in every update: they depend on the camera's place, another node, the next frame or a poll. */
  readonly #watched = new SlotQueue();
  /** From the space of the drawing at hand to the view's world. */
  readonly #transform = new WorldTransform();
  /** The group that is being rebuilt in place. `#transform` is not read for it unless it asks for the visible rectangle. */
  #groupInPlace = NO_GROUP;
  readonly #rect = new Float64Array(4);
  readonly #builder: GeometryBuilder;
  #spritesVersion = -1;
  #groupsVersion = -1;
  #freedGroups = 0;
  #pixelsPerUnit = 0.5;
  #frame = -1;
  #isNewFrame = true;
  #isListStale = false;

  constructor(private readonly view: ViewState & { onError(error: unknown): void }) {
    this.#settled = new SettledDrawings(view);
    this.#builder = new GeometryBuilder((out) => {
      if (this.#groupInPlace !== NO_GROUP) view.groups.read(this.#groupInPlace, this.#transform);
      findVisibleRect(view.viewProjection, this.#transform, out);
    });
  }

  rangeOf(group: number): Geometry | undefined {
    return this.#geometries[group];
  }

  programFor(base: QuadProgram, flags: number): QuadProgram {
    const { fieldExtension, gradients } = this.records;
    let program = flags & DRAWINGS ? drawingExtension.extend(base) : base;
    if (flags & DISTANCE_FIELDS && fieldExtension) program = fieldExtension.extend(program);
    return flags & GRADIENTS && gradients ? gradients.extension.extend(program) : program;
  }

  update(isSelectionChanged: boolean, frame: number): boolean {
    const { sprites, groups } = this.view;
    const { groupCount } = sprites.store.slots;
    const redrawnCount = sprites.version === this.#spritesVersion + 1 ? sprites.redrawn.length : 0;
    while (this.#geometries.length < groupCount) this.#geometries.push(undefined);
    this.#settled.grow(groupCount);
    this.#isListStale = false;
    this.#isNewFrame = frame !== this.#frame;
    this.#frame = frame;
    this.#releaseRemoved();
    this.#fillQueue(isSelectionChanged);
    const { items, length } = this.#queue;
    for (let index = 0; index < length; index++) {
      this.#settled.delete(items[index]);
      const drawing = this.#shownDrawingOf(items[index], groups.slotOf(items[index]));
      if (drawing) this.#updateGroup(items[index], drawing);
    }
    for (let index = 0; index < redrawnCount; index++) this.#rebuildInPlace(sprites.redrawn.items[index]);
    this.#queue.clear();
    return this.#isListStale;
  }

  dispose(): void {
    this.records.dispose();
    this.headers.dispose();
  }

  #releaseRemoved(): void {
    const { groups, sprites } = this.view;
    const { nodes, groups: groupsBySlot, freedGroups } = sprites.store.slots;
    if (this.#freedGroups === freedGroups) return;
    this.#freedGroups = freedGroups;
    for (let group = 0; group < this.#geometries.length; group++) {
      const geometry = this.#geometries[group];
      if (!geometry) continue;
      const slot = groups.slotOf(group);
      if (groupsBySlot[slot] === group && nodes[slot]?.drawing?._id === geometry.drawingId) continue;
      geometry.release();
      this.#geometries[group] = undefined;
      this.#settled.delete(group);
    }
  }

  /** Queues the groups whose drawings may need work. */
  #fillQueue(isSelectionChanged: boolean): void {
    const { sprites, groups, culler, pixelsPerUnit } = this.view;
    const missedSprites = sprites.version - this.#spritesVersion;
    const missedGroups = groups.version - this.#groupsVersion;
    const isNewScale = pixelsPerUnit !== this.#pixelsPerUnit;
    const isAllStale = isSelectionChanged || missedSprites > 1 || missedGroups > 1;
    this.#spritesVersion = sprites.version;
    this.#groupsVersion = groups.version;
    this.#pixelsPerUnit = pixelsPerUnit;
    if (isAllStale) this.#settled.clear();
    else if (missedSprites === 1) this.#unsettleRestyled();
    if (isAllStale || isNewScale || culler.hasSwept) this.#enqueueForNewView(isNewScale);
    if (missedGroups === 1) this.#enqueueChanged();
    for (let index = 0; index < this.#watched.length; index++) this.#enqueue(this.#watched.items[index]);
    this.#watched.clear();
  }

  #unsettleRestyled(): void {
    const { items, length } = this.view.sprites.restyled;
    const { groups } = this.view.sprites.store.slots;
    for (let index = 0; index < length; index++)
      if (groups[items[index]] !== NO_GROUP) this.#settled.delete(groups[items[index]]);
  }

  #enqueueForNewView(isNewScale: boolean): void {
    const { groups, groupCount } = this.view.groups.order;
    for (let index = 0; index < groupCount; index++)
      if (!this.#settled.survivesNewView(groups[index], isNewScale)) this.#enqueue(groups[index]);
  }

  #enqueueChanged(): void {
    const { changed, changedCount } = this.view.groups;
    for (let index = 0; index < changedCount; index++)
      if (!this.#settled.survivesMove(changed[index])) this.#enqueue(changed[index]);
  }

  #enqueue(group: number): void {
    const { sprites, groups } = this.view;
    if (sprites.states[groups.slotOf(group)] & DRAWING) this.#queue.add(group);
  }

  /** Returns a group's drawing, if the view shows it. */
  #shownDrawingOf(group: number, slot: number): NodeDrawing | undefined {
    const { sprites, groups, selection } = this.view;
    const { slots } = sprites.store;
    if (!(sprites.states[slot] & DRAWING) || !groups.isShown(group) || slots.groups[slot] !== group) return undefined;
    return selection.hides(slot) && groups.maskOwnerOf(group) === NO_SLOT ? undefined : slots.nodes[slot]?.drawing;
  }

  /** The short way for a drawing that was only invalidated, such as a counter. It keeps its scale and stays in view. */
  #rebuildInPlace(slot: number): void {
    const group = this.view.sprites.store.slots.groups[slot];
    if (group === NO_GROUP || this.#queue.has(group)) return;
    const drawing = this.#shownDrawingOf(group, slot);
    if (!drawing) return this.#settled.delete(group);
    const geometry = this.#geometries[group];
    const builder = this.#builder;
    if (!geometry?.isSettled || drawing.space !== 'local') return this.#updateGroup(group, drawing);
    builder._scale = geometry.scale;
    builder._isScaling = false;
    this.#groupInPlace = group;
    this.#build(geometry, drawing, group);
    this.#isListStale ||= geometry.isLayoutChanged;
    geometry.isLayoutChanged = false;
    if (geometry.visibleRect || builder.offsetX !== 0 || builder.offsetY !== 0 || !(geometry.scale > 0))
      this.#updateGroup(group, drawing);
  }

  #updateGroup(group: number, drawing: NodeDrawing): void {
    const { sprites, groups } = this.view;
    const data = sprites.store.slots.nodes[groups.slotOf(group)] as NodeData;
    this.#groupInPlace = NO_GROUP;
    const geometry = (this.#geometries[group] ??= new Geometry(this.records, drawing._id));
    const transform = groups.read(group, this.#transform);
    if (drawing.space !== 'local') applySpace(this.view, data, drawing.space, transform);
    const { a, b, c, d } = transform;
    const stretch = Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
    const { texelSize } = groups;
    this.#builder._scale = this.view.pixelsPerUnit * stretch;
    this.#builder._texelSize = stretch && texelSize / stretch;

    if (drawing._isStale) this.#poll(drawing);
    if (this.#needsBuild(geometry, drawing)) this.#build(geometry, drawing, group);
    // Text, which is what snaps to pixels, aligns its own lines.
    const owner = drawing.space === 'local' && !drawing._snap ? data : undefined;
    if (texelSize > 0) snapDrawing(transform, geometry, owner, texelSize);
    const isCulled = this.#isOutside(geometry);
    const needsHeader = texelSize > 0 || drawing.space !== 'local' || geometry.offsetX !== 0 || geometry.offsetY !== 0;
    geometry.isLayoutChanged ||= needsHeader !== this.headers.has(group);
    if (needsHeader) this.headers.write(group, transform, geometry, drawing._snap);
    else this.headers.delete(group);
    this.#isListStale ||= isCulled !== geometry.isCulled || (geometry.isLayoutChanged && !isCulled);
    geometry.isCulled = isCulled;
    geometry.isLayoutChanged = false;
    const isPolled = drawing._isStale !== undefined && !isCulled;
    const isWatched = isPolled || geometry.visibleRect || geometry.isProvisional || drawing.space !== 'local';
    if (isWatched) this.#watched.add(group);
    if (isWatched || needsHeader) this.#settled.delete(group);
    else this.#settled.add(group, geometry);
    geometry.isSettled = !isWatched && !isCulled && !needsHeader && geometry.scale > 0;
  }

  #poll(drawing: NodeDrawing): void {
    try {
      drawing._poll();
    } catch (error) {
      this.view.onError(error);
    }
  }

  #needsBuild(geometry: Geometry, drawing: NodeDrawing): boolean {
    const builder = this.#builder;
    const isNewScale =
      geometry.scale !== 0 && !(Math.abs(builder._scale - geometry.scale) <= SCALE_NOISE * builder._scale);
    builder._isScaling =
      this.view.isContinuous && geometry.scale > 0 && (isNewScale || (geometry.isProvisional && !this.#isNewFrame));
    // A scale within the noise is kept, so that the drawing sees the very same number again.
    if (!isNewScale && geometry.scale > 0) builder._scale = geometry.scale;
    if (geometry.version !== drawing._version || (geometry.isProvisional && this.#isNewFrame)) return true;
    if (geometry.visibleRect) return isNewScale || this.#hasViewMoved(geometry.visibleRect);
    if (!isNewScale || !this.#isOutside(geometry)) return isNewScale;
    // The new scale can wait until the drawing is back in view, and that is then no zoom.
    geometry.scale = -1;
    return false;
  }

  #hasViewMoved(seen: Float64Array): boolean {
    const rect = this.#rect;
    findVisibleRect(this.view.viewProjection, this.#transform, rect);
    return rect[0] !== seen[0] || rect[1] !== seen[1] || rect[2] !== seen[2] || rect[3] !== seen[3];
  }

  #build(geometry: Geometry, drawing: NodeDrawing, group: number): void {
    try {
      this.#builder._build(drawing, geometry, group);
    } catch (error) {
      this.view.onError(error);
    }
    if (geometry.isProvisional) this.view.sprites.store.transforms.markChanged();
  }

  #isOutside(geometry: Geometry): boolean {
    return geometry.isOutside(this.view.culler.cullRect, this.#transform);
  }
}
