// Finds the declarations that names refer to. Each question to the compiler crosses to its process, so this asks few.
import { SyntaxKind } from 'typescript/ast';
import { SymbolFlags } from 'typescript/sync';
import { isTopLevel } from '../../api-declarations.mjs';
import { resolveSymbol } from '../../api-program.mjs';

const UTILITY_TYPE = /^(Omit|Pick|Partial|Required|Readonly)$/;

const isReference = (node) => node.kind === SyntaxKind.Identifier && node.parent.name !== node;

export class NameResolver {
  #checker;
  #symbolsAt = new Map();
  #declarations = new Map();

  constructor(checker) {
    this.#checker = checker;
  }

  /** The symbol of the package's declaration that a node names, if it names one. */
  declarationOf(node) {
    if (!isReference(node)) return undefined;
    if (!this.#symbolsAt.has(node)) this.#lookUpAll(node.getSourceFile());
    const found = this.#symbolsAt.get(node);
    if (!found || found.flags & SymbolFlags.TypeParameter) return undefined;
    if (!this.#declarations.has(found)) {
      const symbol = resolveSymbol(this.#checker, found);
      this.#declarations.set(found, isTopLevel(symbol) ? this.#skipStandIn(symbol) : undefined);
    }
    return this.#declarations.get(found);
  }

  /** The symbols that a class or an interface extends, or that a type alias is made of. `Omit<A, 'x'>` names A. */
  basesOf(node) {
    const clauses = [...(node.heritageClauses ?? [])].filter(({ token }) => token === SyntaxKind.ExtendsKeyword);
    const basesIn = (type) => {
      if (type.kind === SyntaxKind.IntersectionType) return [...type.types].flatMap(basesIn);
      const name = type.typeName ?? type.expression;
      if (UTILITY_TYPE.test(name?.text)) return basesIn(type.typeArguments[0]);
      return (name && this.declarationOf(name)) ?? [];
    };
    const isAlias = node.kind === SyntaxKind.TypeAliasDeclaration;
    return (isAlias ? [node.type] : clauses.flatMap(({ types }) => [...types])).flatMap(basesIn);
  }

  #lookUpAll(file) {
    const references = [];
    const visit = (node) => {
      if (isReference(node)) references.push(node);
      else node.forEachChild(visit);
    };
    visit(file);
    const symbols = this.#checker.getSymbolAtLocation(references);
    for (const [index, node] of references.entries()) this.#symbolsAt.set(node, symbols[index]);
  }

  /** An empty interface that only stands for a class of a higher folder is that class. */
  #skipStandIn(symbol) {
    if (symbol.declarations.length < 2 || symbol.flags & SymbolFlags.Value) return symbol;
    const nodes = symbol.declarations.map((handle) => handle.resolve());
    const isEmpty = nodes.every(({ members }) => members?.length === 0);
    return (isEmpty && nodes.flatMap((node) => this.basesOf(node))[0]) || symbol;
  }
}
