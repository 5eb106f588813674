import { Fields } from './fields.js';

/** An XML element, whose fields are its attributes. */
export class ElementFields extends Fields {
  readonly children: ElementFields[] = [];
  text = '';

  constructor(
    readonly tagName: string,
    address: string,
    line: number | undefined,
  ) {
    super(address, line);
  }

  first(tagName: string): ElementFields | undefined {
    return this.children.find((child) => child.tagName === tagName);
  }

  all(tagName: string): ElementFields[] {
    return this.children.filter((child) => child.tagName === tagName);
  }
}
