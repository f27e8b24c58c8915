// Keeps the state in the workspace itself, for the CLI and for runners with no cache service.

import { lockWorkspace } from '../memstead/lock.js'
import { CACHE_DIRECTORY } from '../memstead/state-directories.js'
import type { State } from '../schedule/schemas.js'
import type { Diagnostic } from '../util/errors.js'
import { type FileContents, mirrorFiles } from '../util/files.js'
import { decodeState, encodeState, readStateFiles } from './layout.js'
import type { NextState, Store, UpdateResult } from './store.js'

/** A lock makes each update atomic between processes. */
export class DiskStore implements Store {
  constructor(
    private readonly root: string,
    private readonly diagnostics: Diagnostic[] = [],
  ) {}

  async load(): Promise<State> {
    return this.decode(readStateFiles(this.root))
  }

  async update<T extends NextState>(computeNextState: (state: State) => T | Promise<T>): Promise<UpdateResult<T>> {
    const { root } = this
    const releaseLock = await lockWorkspace(root, 'memstead-loop')
    try {
      const files = readStateFiles(root)
      const change = await computeNextState(this.decode(files))
      mirrorFiles(root, files, encodeState(change.state))
      return { change, saved: true, state: change.state }
    } finally {
      await releaseLock()
    }
  }

  checkOut(): void {}

  describe() {
    return { location: `on disk, in ${CACHE_DIRECTORY}`, diagnostics: this.diagnostics }
  }

  private decode(files: FileContents): State {
    const { state, diagnostics } = decodeState(files)
    this.diagnostics.push(...diagnostics)
    return state
  }
}
