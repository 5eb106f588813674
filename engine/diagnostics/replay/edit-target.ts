// Writes down where a layer, a node or a component is, and finds it again.

import type { Application } from '../../core/application.js';
import { Layer } from '../../core/layer.js';
import { Component } from '../../scene/graph/component.js';
import { childrenOf } from '../../scene/graph/node-access.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import { SceneLayer } from '../../scene/scene-layer.js';
import type { Schema } from '../../schema/schema.js';
import { componentsOf } from '../common/describe.js';
import { layersOf } from '../common/state-walk.js';
import { kindOf, kindTestFor } from './edit-kinds.js';
import { findObject } from './edit-schemas.js';
import type { EditTarget, RecordedKind, TargetStep } from './edit-types.js';

export type Editable = Layer | SceneNode | Component;

/** Throws for an item that has left the app. */
export function targetOf(app: Application, item: Editable, schemas: readonly Schema[]): EditTarget {
  const stepTo = (each: object | undefined, all: readonly object[]): TargetStep => {
    if (!each || !all.includes(each)) throw new Error('This is no longer part of the app. Select something else.');
    const step = { index: all.indexOf(each), name: ownNameOf(each), ...kindOf(each, schemas) };
    const alike = alikeAmong(all, step, schemas);
    return alike.length > 1 ? { ...step, among: [alike.indexOf(each), alike.length] } : step;
  };
  if (item instanceof Layer) return { layer: stepTo(item, layersOf(app)) };
  if (item instanceof Component)
    return { ...targetOf(app, item.node, schemas), component: stepTo(item, componentsOf(item.node)) };
  const nodes: TargetStep[] = [];
  for (let node = item; node.parent; node = node.parent) nodes.unshift(stepTo(node, childrenOf(node.parent)));
  return { layer: stepTo(item.scene, layersOf(app)), nodes };
}

/** Throws if the app has no such object. */
export function findTarget(app: Application, target: EditTarget, schemas: readonly Schema[]): object {
  const find = <Item extends object>(all: readonly Item[], step: TargetStep, noun: string): Item => {
    const alike = alikeAmong(all, step, schemas);
    const [nth, count] = step.among ?? [0, 1];
    const found = alike.length === count ? alike[nth] : alike.find((each) => each === all[step.index]);
    if (found) return found;
    const fault = alike.length > 0 ? `is one of ${alike.length} now, and was one of ${count}` : 'is gone';
    throw new Error(`the ${noun} ${nameOfStep(step)} ${fault}`);
  };
  const layer = find(layersOf(app), target.layer, 'layer');
  if (!target.camera && !target.nodes) return layer;
  if (!(layer instanceof SceneLayer)) throw new Error(`the layer ${nameOfStep(target.layer)} is no scene`);
  if (!target.nodes) return layer.camera;
  const node = target.nodes.reduce((parent, step) => find(childrenOf(parent), step, 'node'), layer.root);
  const item: object = target.component ? find(componentsOf(node), target.component, 'component') : node;
  return (target.objects ?? []).reduce((owner, step) => findObject(owner, step, schemas), item);
}

/** The way to a target for a message, such as `SceneLayer "World" > Sprite "hero" > Chase`. */
export function nameOfTarget({ layer, camera, nodes = [], component, objects = [] }: EditTarget): string {
  const steps = [layer, ...nodes, ...(component ? [component] : []), ...objects];
  return steps.map(nameOfStep).join(' > ') + (camera ? ' > camera' : '');
}

function nameOfStep(step: RecordedKind & Partial<TargetStep>): string {
  const place = step.name ? JSON.stringify(step.name) : step.index !== undefined && `#${step.index}`;
  return [step.class ?? step.type, place].filter(Boolean).join(' ') || 'object';
}

function alikeAmong<Item extends object>(all: readonly Item[], step: TargetStep, schemas: readonly Schema[]): Item[] {
  const isOfKind = kindTestFor(step, schemas);
  return all.filter((each) => ownNameOf(each) === step.name && isOfKind(each));
}

/** A layer's default name is that of its class, which a minifier changes. */
function ownNameOf(item: object): string | undefined {
  if (item instanceof SceneNode) return item.name || undefined;
  return item instanceof Layer && item.name !== (item.constructor.name || 'Layer') && item.name !== 'Layer'
    ? item.name
    : undefined;
}
