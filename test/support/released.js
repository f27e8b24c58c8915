// Release 1.0.0, read from this repository's history.
import { spawnSync } from 'node:child_process'
import { createTempDirectory, Directory } from './project.js'
import { ROOT } from './tools.js'

const COMMIT = '9eef00d'

export const hasRelease = spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], { cwd: ROOT }).status === 0
if (!hasRelease)
  console.log(`Skipped the tests of release 1.0.0: this clone lacks ${COMMIT}. Run: git fetch --unshallow`)

let releaseDirectory

export function extractRelease() {
  if (releaseDirectory) return releaseDirectory
  releaseDirectory = new Directory(createTempDirectory('released'))
  const paths = ['action.yml', 'package.json', 'README.md', 'dist', 'examples']
  new Directory(ROOT).git('archive', '--output', releaseDirectory.resolvePath('files.tar'), COMMIT, ...paths)
  releaseDirectory.exec('tar', ['-xf', 'files.tar'])
  return releaseDirectory
}
