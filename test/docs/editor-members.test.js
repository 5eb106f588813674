// The build renames nothing in the editor or the command, so neither can reach a member that it renames in the engine.
import { mkdirSync, writeFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { SyntaxKind } from 'typescript/ast';
import { API, ModuleKind, ModuleResolutionKind, ScriptTarget } from 'typescript/sync';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { filesIn, root } from '../../.scripts/install.mjs';
import { SHORT_MEMBERS } from '../../.scripts/internal-members.mjs';
import { commandSources, isEngineSource } from '../../.scripts/sources.mjs';

const OPTIONS = {
  strict: true,
  target: ScriptTarget.ES2023,
  module: ModuleKind.ESNext,
  moduleResolution: ModuleResolutionKind.Bundler,
  types: [],
};
const fromRoot = (file) => relative(root, file).replaceAll('\\', '/');

/** The member that a name reads, destructures, overrides or gives in an object literal. */
function memberOf(checker, name) {
  const { parent } = name;
  if (parent.kind === SyntaxKind.PropertyAccessExpression)
    return parent.name === name && checker.getSymbolAtLocation(name);
  if ((parent.propertyName ?? parent.name) !== name) return undefined;
  const owner = parent.parent;
  const types = {
    [SyntaxKind.ObjectBindingPattern]: () => [checker.getTypeAtLocation(owner)],
    [SyntaxKind.ObjectLiteralExpression]: () => [checker.getContextualType(owner)],
    [SyntaxKind.ClassDeclaration]: () =>
      [...(owner.heritageClauses ?? [])]
        .flatMap((clause) => [...clause.types])
        .map((base) => checker.getTypeAtLocation(base)),
  }[owner.kind]?.();
  const membersOf = (type) => (type ? checker.getPropertiesOfType(checker.getNonNullableType(type)) : []);
  return types?.flatMap(membersOf).find((member) => member.name === name.text);
}

function shortMembersIn(files) {
  const api = new API({ cwd: root });
  try {
    const program = api.createProgram(files, OPTIONS);
    const { checker } = program.getProject();
    const found = [];
    for (const file of files) {
      const visit = (node) => {
        const member = node.kind === SyntaxKind.Identifier && SHORT_MEMBERS.has(node.text) && memberOf(checker, node);
        const isRenamed =
          member &&
          member.declarations.some((each) => isEngineSource(fromRoot(each.resolve().getSourceFile().fileName)));
        if (isRenamed) found.push(`${fromRoot(file)} uses ${node.text}`);
        node.forEachChild(visit);
      };
      visit(program.getSourceFile(file));
    }
    return found;
  } finally {
    api.close();
  }
}

test('neither the editor nor the command uses a member of the engine that has a short name', () => {
  const plant = 'out/short-members.ts';
  mkdirSync('out', { recursive: true });
  writeFileSync(
    plant,
    `import type { Identity } from '../engine/scene-files/identity.js';
    export const read = (identity: Identity) => [identity.batch, { batch: 1 }.batch];
    export const copy = ({ batch: old }: Identity): Partial<Identity> => ({ batch: old });`,
  );
  const files = [plant, ...filesIn('engine/editor').filter((file) => /\.tsx?$/.test(file)), ...commandSources()];
  assert.equal(shortMembersIn(files.map((file) => resolve(file))), Array(3).fill(`${plant} uses batch`));
});

test.run();
