import { SCALE_POLICIES } from '../../browser/view-layout.js';
import { checkChoice, checkFunction, checkKeys, checkPositive } from '../../checks/checks.js';
import { SchemaSet } from '../../schema/schema-set.js';
import { BUILT_IN_SCHEMAS } from './built-in-kinds.js';
import type { EditorProject } from './project.js';

/** Throws for any mistake in a project. Returns the built-in schemas together with the project's. */
export function checkProject(call: string, project: EditorProject): SchemaSet {
  checkKeys(`${call}: project`, project, ['schemas', 'designSize', 'play', 'create', 'events']);
  const { schemas = [], designSize } = project;
  if (project.play !== undefined) checkFunction(`${call}: project.play`, Reflect.get(project, 'play'));
  if (designSize !== undefined) {
    checkPositive(`${call}: project.designSize.width`, designSize.width);
    checkPositive(`${call}: project.designSize.height`, designSize.height);
    checkChoice(`${call}: project.designSize.policy`, designSize.policy ?? 'show-all', SCALE_POLICIES);
  }
  // SchemaSet words the error for a value that is no array.
  return new SchemaSet(call, Array.isArray(schemas) ? [...BUILT_IN_SCHEMAS, ...schemas] : schemas);
}
