/** The line of `.npmrc` without which npm 12 refuses the dependency. `root` allows only the project's own dependencies. */
export function npmConfigFor(dependency: string): string | undefined {
  if (/^(git|bitbucket)/.test(dependency)) return 'allow-git=root\n';
  if (!/^https?:/.test(dependency)) return undefined;
  // npm takes the web address of a repository on a well-known host for a git URL, and any other for a tarball.
  return /\.(tgz|tar\.gz)([?#]|$)/.test(dependency) ? 'allow-remote=root\n' : 'allow-git=root\nallow-remote=root\n';
}
