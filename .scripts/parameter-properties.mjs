// Shrinks the parameter properties of compiled classes. Lines stay where they are, for the sake of source maps.
import { PARAMETER_LETTERS } from './internal-members.mjs';

const CLASS = /^(?:export )?class (\w+).*\{\n[^]*?^\}$/gm;
const BARE_FIELD = /^ {2}(\w+);$/gm;

/**
 * Gives private parameter properties a letter each, and drops the field that esbuild declares for a private or a renamed
 * one. The constructor assigns the property anyway, and esbuild would leave a renamed one's old name on the object.
 * @param source The TypeScript that `code` was compiled from.
 * @param renamed An object whose keys are the members that esbuild has renamed.
 */
export function shrinkParameterProperties(code, source, renamed) {
  return code.replace(CLASS, (text, className) => {
    const parameters = privateFieldsOf(className, source).filter((name) => text.includes(`this.${name} = ${name};`));
    const isSpare = (name) => Object.hasOwn(renamed, name) || parameters.includes(name);
    const withoutFields = text.replace(BARE_FIELD, (line, name) => (isSpare(name) ? '' : line));
    // A subclass keeps its names, because its base may have taken the letters.
    return /^.* extends /.test(text) ? withoutFields : withLetters(withoutFields, parameters);
  });
}

function privateFieldsOf(className, source) {
  const [text = ''] = new RegExp(`^(export )?(abstract )?class ${className}\\b[^]*?^\\}`, 'm').exec(source) ?? [];
  return text.match(/(?<=private readonly )\w+/g) ?? [];
}

/** Renames each `this.name`, unless the class may also read that property from another instance, or destructure it. */
function withLetters(text, parameters) {
  const body = text.replace(/^ {2}constructor\(.*/m, '');
  const hasOtherUses = (name) => new RegExp(`(?<!this)\\.${name}\\b|[{,]\\s*${name}\\s*[,}:=]|"${name}"`).test(body);
  const names = parameters.filter((name) => !hasOtherUses(name));
  return text.replace(/(?<=this\.)\w+/g, (name) => PARAMETER_LETTERS[names.indexOf(name)] ?? name);
}
