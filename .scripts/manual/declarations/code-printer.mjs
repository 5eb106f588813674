// Prints parts of declaration files as `{ code, links }`. `links` maps each declaration that the code names to its id.
import { SyntaxKind } from 'typescript/ast';
import { bodiesOf } from './members.mjs';

const MAX_LINE_LENGTH = 72;

export class CodePrinter {
  #resolver;

  /** @param idOf Gives the id of a declaration's symbol. */
  constructor(resolver, idOf) {
    this.#resolver = resolver;
    this.idOf = idOf;
  }

  /** The code of a top-level declaration, without the members that its page lists. */
  printHead(node) {
    const printed = this.print(node, bodiesOf(node));
    const code = printed.code.replace(/^(export )?(default )?(declare )?/, '');
    return { ...printed, code: node.kind === SyntaxKind.VariableDeclaration ? `const ${code}` : code };
  }

  /** The code of a node, in which each of `bodies` shows no members. A function also gets its `parameters`. */
  print(node, bodies = []) {
    const { text } = node.getSourceFile();
    const links = {};
    let [code, copied] = ['', node.getStart()];
    const replace = (start, end, replacement) => {
      code += text.slice(copied, start) + replacement;
      copied = end;
    };
    const isWrapped = node.parameters?.length > 1 && node.end - (node.name ?? node).getStart() > MAX_LINE_LENGTH;
    const visit = (child) => {
      if (child !== node && bodies.includes(child)) return replace(child.getStart(), child.end, '{ … }');
      if (child.parent === node && bodies.includes(node) && node.members.includes(child)) return;
      if (child.kind === SyntaxKind.ImportType && child.qualifier)
        replace(child.getStart(), child.qualifier.getStart(), child.isTypeOf ? 'typeof ' : '');
      if (child.kind === SyntaxKind.Parameter) {
        if (child.parent === node) replace(child.pos, child.getStart(), isWrapped ? '\n  ' : gapBefore(child));
        if (nameOfParameter(child) !== child.name.getText()) {
          replace(child.name.getStart(), child.name.end, nameOfParameter(child));
          visit(child.type);
        } else child.forEachChild(visit);
        if (isWrapped && child === node.parameters.at(-1)) replace(child.end, child.end, '\n');
        return;
      }
      const symbol = this.#resolver.declarationOf(child);
      if (!symbol) return void child.forEachChild(visit);
      links[symbol.name] = this.idOf(symbol);
      replace(child.getStart(), child.end, symbol.name);
    };
    visit(node);
    const end = bodies.includes(node) ? node.members.pos - 1 : node.end;
    replace(end, end, '');
    const parameters = [...(node.parameters ?? [])].map((each) => ({
      name: nameOfParameter(each),
      type: links[each.type?.typeName?.text],
    }));
    return { code: reindent(code, text, node).replace(/;?\s*$/, ''), links, parameters };
  }
}

const gapBefore = (parameter) => (parameter === parameter.parent.parameters[0] ? '' : ' ');

/** A destructured parameter goes by the last word of its type's name, as in `options: LayerOptions`. */
function nameOfParameter({ name, type }) {
  const isDestructured = name.kind === SyntaxKind.ObjectBindingPattern;
  const word = isDestructured && /(Options|Settings|Style|Hooks)$/.exec(type?.typeName?.text ?? '')?.[0];
  return word ? word.toLowerCase() : name.getText();
}

/** The compiler indents by four spaces, from the start of the file's line. */
function reindent(code, text, node) {
  const [indent] = /^ */.exec(text.slice(text.lastIndexOf('\n', node.getStart()) + 1, node.getStart()));
  return code.replace(
    /\n((?: {4})+)/g,
    (_, spaces) => `\n${' '.repeat(Math.max(spaces.length - indent.length, 0) / 2)}`,
  );
}
