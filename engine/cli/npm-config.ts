/** Returns the `.npmrc` lines that npm 12 needs to accept the dependency. `root` allows only direct dependencies. */
export function npmConfigFor(dependency: string): string | undefined {
  if (/^(git|bitbucket)/.test(dependency)) return 'allow-git=root\n';
  if (!/^https?:/.test(dependency)) return undefined;
  // npm treats the web URL of a repository on a well-known host as a git URL, and any other web URL as a tarball.
  return /\.(tgz|tar\.gz)([?#]|$)/.test(dependency) ? 'allow-remote=root\n' : 'allow-git=root\nallow-remote=root\n';
}
