// A real remote, and the people who commit to it and merge its pull requests.
import {
  createLoopOperations,
  createProject,
  createSource,
  createTempDirectory,
  Directory,
} from '../support/project.js'

export const MEMS = ['a', 'b', 'c']
/** In every file that must never leave a checkout. */
export const REJECTED_MARKER = 'SPOILED'

/** A mem's one source file holds a number, and a sync copies that into the mem's summary. */
export const getSourcePath = (mem) => `src/${mem}.txt`
export const getSummaryPath = (mem) => `${mem}/summary.md`

export class Repository {
  versions = Object.fromEntries(MEMS.map((mem) => [mem, 0]))
  edits = 0

  constructor() {
    const bindings = MEMS.map((mem, index) => [
      `${mem}/app`,
      {
        sources: [createSource(getSourcePath(mem))],
        operations: index ? createLoopOperations('sync') : createLoopOperations('build', 'sync', 'verify'),
      },
    ])
    const files = MEMS.flatMap((mem) => [
      [getSourcePath(mem), '0'],
      [getSummaryPath(mem), 'Version 0\n'],
    ])
    this.clone = createProject(Object.fromEntries(bindings), Object.fromEntries(files))
    this.clone.seed(...bindings.map(([id]) => id))
  }

  changeSource(mem) {
    this.clone.push({ [getSourcePath(mem)]: `${++this.versions[mem]}` })
  }

  editMem(mem) {
    this.clone.push({ [`${mem}/by-hand.md`]: `Edit ${++this.edits}\n` })
  }

  /** Squashes the branch onto main. False if it conflicts. */
  merge(branch) {
    const { git } = this.clone.pull()
    try {
      git('merge', '--squash', `origin/${branch}`)
    } catch {
      git('reset', '--hard')
      return false
    }
    git('commit', '--allow-empty', '--message', branch)
    git('push')
    return true
  }

  /** Borrows the remote's objects, which is the cheapest real checkout. */
  checkOut(commit) {
    const checkout = new Directory(createTempDirectory('job'))
    checkout.git('clone', '--shared', '--template=', this.clone.remote.path, '.')
    if (commit) {
      checkout.git('reset', '--hard', commit)
      checkout.git('update-ref', 'refs/remotes/origin/main', commit)
    }
    return checkout
  }

  listUnsyncedMems() {
    const { git } = this.clone.remote
    return MEMS.filter((mem) => git('show', `main:${getSummaryPath(mem)}`) !== `Version ${this.versions[mem]}`)
  }

  listRejectedCommits() {
    return this.clone.remote.git('log', '--all', '--format=%h', `-G${REJECTED_MARKER}`).split('\n').filter(Boolean)
  }
}
