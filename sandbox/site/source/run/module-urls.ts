/** Makes modules out of text and objects, and frees their URLs at the end. */
export class ModuleUrls {
  /** What each URL stands for: a file's path, or a package's name. */
  readonly names = new Map<string, string>();

  ofCode(name: string, code: string): string {
    const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
    this.names.set(url, name);
    return url;
  }

  /** A module that exports the properties of an object. It is how edited code gets the page's own copy of the engine. */
  async ofObject(name: string, exports: object): Promise<string> {
    const carrier = this.ofCode(name, 'export default {};');
    Object.assign(((await import(carrier)) as { default: object }).default, exports);
    return this.ofCode(name, `import $ from '${carrier}'; export const { ${Object.keys(exports).join()} } = $;`);
  }

  /** Puts names in place of the URLs in a browser's message. */
  describe(message: string): string {
    return [...this.names].reduce((text, [url, name]) => text.replaceAll(url, name), message);
  }

  revoke(): void {
    for (const url of this.names.keys()) URL.revokeObjectURL(url);
  }
}
