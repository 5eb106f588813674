// Finds the declaration or the member that a span of code names.
import { anchorOf, declarationUrl } from '../urls.mjs';

export const CHEAT_SHEET = 'cheat-sheet';
/** The variables that the manual uses throughout. Any other is taken for its class in lower case, such as `sprite`. */
const CLASS_OF_VARIABLE = new Map([
  ['app', 'Application'],
  ['scene', 'SceneLayer'],
  ['node', 'SceneNode'],
  ['camera', 'SceneCamera'],
  ['body', 'RigidBody'],
  ['renderer', 'Renderer2D'],
]);
/** Such as `Sprite`, `new Sprite(texture)`, `Loaded<Assets>`, `Rect.from` or `scene.addView({ camera })`. */
const NAME = /^(?:await |new )?([A-Za-z]\w*)(?:\.(\w+))?(?:<.*>|\[\])?(\(.*\))?$/s;

export class NameIndex {
  #exports = new Map();
  /** The names of members, and the strings of unions. */
  #otherWords = new Set();

  constructor(declarations) {
    this.byId = new Map(declarations.map((each) => [each.id, each]));
    for (const each of declarations) {
      if (each.entry) this.#exports.set(each.name, each);
      for (const { name } of each.members) this.#otherWords.add(name);
      for (const { code } of [each, ...each.members].flatMap(({ signatures }) => signatures))
        for (const [, word] of code.matchAll(/'(\w+)'/g)) this.#otherWords.add(word);
    }
  }

  exportNamed(name) {
    return this.#exports.get(name);
  }

  /** The URL of a member of a declaration, on the page that describes it. */
  urlOfMember(declaration, name) {
    const owner = this.byId.get(declaration.inherited.find((each) => each.name === name)?.from) ?? declaration;
    const member = owner.members.find((each) => each.name === name);
    return member && declarationUrl(owner.id, anchorOf(owner, member));
  }

  /**
   * What a span of code names, as `{ declaration, url }`. A name such as `speed` is both a function and an option. It
   * counts as the function only if `text`, which surrounds it, calls it.
   */
  find(code, text) {
    const [, name, memberName] = NAME.exec(code) ?? [];
    if (!name) return undefined;
    if (memberName) {
      const className = CLASS_OF_VARIABLE.get(name) ?? name[0].toUpperCase() + name.slice(1);
      const owners = [this.#exports.get(name), this.#exports.get(className)].filter(Boolean);
      const declaration = owners.find((each) => this.urlOfMember(each, memberName));
      return declaration && { declaration, url: this.urlOfMember(declaration, memberName) };
    }
    const declaration = this.#exports.get(name);
    if (!declaration) return undefined;
    const isInDoubt = text !== undefined && /^[a-z]/.test(name) && this.#otherWords.has(name);
    if (isInDoubt && !new RegExp(`(?<![.\\w])${name}\\(`).test(text)) return undefined;
    return { declaration, url: declarationUrl(declaration.id) };
  }

  /** Like `find`, for a page of the manual. The cheat sheet lists only exports, so none of its names is in doubt. */
  findIn(page, code) {
    return this.find(code, page.name === CHEAT_SHEET ? undefined : page.text);
  }
}
