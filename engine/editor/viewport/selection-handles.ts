import type { Handle, ToolContext } from './handle.js';
import { jointHandles } from './joint-handles.js';
import { lightHandles } from './light-handles.js';
import { moveHandles } from './move-gizmo.js';
import { resizeHandles } from './resize-handles.js';
import { rotateHandles } from './rotate-gizmo.js';
import { scaleHandles } from './scale-gizmo.js';
import { shapeHandles } from './shape-handles.js';
import { isInvertible, targetsOf } from './targets.js';

/** The handles that the present tool gives the selection, back to front. Those for sizes and components need one node. */
export function handlesOf(context: ToolContext): Handle[] {
  const targets = targetsOf(context);
  if (targets.length === 0) return [];
  const only = targets.length === 1 && isInvertible(targets[0].space) ? targets : [];
  const byTool = {
    move: () => moveHandles(context, targets),
    rotate: () => rotateHandles(context, targets),
    scale: () => scaleHandles(context, targets),
    resize: () => only.flatMap((target) => resizeHandles(context, target)),
    shape: () => only.flatMap((target) => [...shapeHandles(context, target), ...jointHandles(context, target)]),
  };
  return [...byTool[context.settings.tool.value](), ...only.flatMap((target) => lightHandles(context, target))];
}
