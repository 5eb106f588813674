import { javascriptLanguage } from '@codemirror/lang-javascript';
import { type Options, transform } from 'sucrase';
import { SourceError } from '../problem.js';

/** The counterparts of `useDefineForClassFields` and `verbatimModuleSyntax`, with which the site is built. */
const OPTIONS: Options = { transforms: ['typescript'], disableESTransforms: true, keepUnusedImports: true };

/** The specifier of an import. `from` and `to` are where its string lies in the code, quotes included. */
export interface Import {
  readonly specifier: string;
  readonly line: number;
  readonly from: number;
  readonly to: number;
}

export interface CompiledFile {
  /** JavaScript in which every line keeps its number, so errors need no source map. */
  readonly code: string;
  /** The imports, the re-exports and each `import()` of a plain string, in order. */
  readonly imports: readonly Import[];
  /** The names that the file declares, in any scope. */
  readonly declared: ReadonlySet<string>;
}

export function compile(path: string, text: string): CompiledFile {
  const code = path.endsWith('.glsl') ? `export default ${JSON.stringify(text)};` : removeTypes(path, text);
  const imports: Import[] = [];
  const declared = new Set<string>();
  javascriptLanguage.parser.parse(code).iterate({
    enter({ name, node, from, to }) {
      if (name === 'VariableDefinition') declared.add(code.slice(from, to));
      if (name !== 'String') return;
      const { parent } = node;
      if (parent?.name !== 'ImportDeclaration' && parent?.name !== 'DynamicImport' && !parent?.getChild('from')) return;
      imports.push({ specifier: code.slice(from + 1, to - 1), line: code.slice(0, from).split('\n').length, from, to });
    },
  });
  return { code, imports, declared };
}

function removeTypes(path: string, text: string): string {
  try {
    return transform(text, OPTIONS).code;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    throw new SourceError(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, { path, line: loc?.line ?? 1 });
  }
}
