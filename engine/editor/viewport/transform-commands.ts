import type { Command } from '../core/commands.js';
import { applyChanges } from './edit-session.js';
import type { Changes, ToolContext } from './handle.js';
import { rotateBy } from './rotate-gizmo.js';
import { scaleBy } from './scale-gizmo.js';
import type { ViewportSettings } from './settings.js';
import { type Target, targetsOf } from './targets.js';
import { toRadians } from './tidy.js';

/** The commands that turn and scale the selection by the snapping steps, for use without a pointer. */
export function transformCommands(
  { angleStep, scaleStep }: ViewportSettings,
  contextOf: () => ToolContext | undefined,
): Record<string, Command> {
  const command = (label: string, key: string, change: (targets: Target[]) => Changes): Command => ({
    label,
    keys: [key],
    isEnabled: () => (contextOf()?.document.selection.ids.length ?? 0) > 0,
    run() {
      const context = contextOf() as ToolContext;
      const targets = targetsOf(context);
      if (targets.length > 0) applyChanges(context.document, label, change(targets));
    },
  });
  const turn = (sign: number) => (targets: Target[]) => rotateBy(targets, sign * toRadians(angleStep.value));
  // The last node's scale changes by one step, so that the two keys undo each other.
  const scale = (sign: number) => (targets: Target[]) => {
    const size = Math.abs(targets[targets.length - 1].pose.scaleX) || 1;
    const factor = (size + sign * scaleStep.value) / size;
    return factor > 1e-6 ? scaleBy(targets, { x: factor, y: factor }) : [];
  };
  return {
    rotateLeft: command('Rotate left', '[', turn(1)),
    rotateRight: command('Rotate right', ']', turn(-1)),
    scaleDown: command('Scale down', ',', scale(-1)),
    scaleUp: command('Scale up', '.', scale(1)),
  };
}
