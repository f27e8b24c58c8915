import { existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { mirrorFiles } from '../util/files.js'
import { encodeJson } from '../util/json.js'
import { createTemporaryDirectory } from '../util/temporary-directory.js'
import { CONFIG_FILE } from './mems.js'
import { MOUNTS_FILE, WORKSPACE_FILE } from './workspace.js'

/** Where the engine looks for the schemas that were installed in a workspace. */
const SCHEMA_DIRECTORIES = ['.memstead/schemas', 'mem-repo']

/**
 * Creates a temporary workspace with one empty mem, and returns its directory. The mem has `schema`, such as
 * `default@1.3.0`, and the engine finds the same definition of it as in the workspace at `root`.
 */
export function createSchemaWorkspace(root: string, schema: string): string {
  const directory = createTemporaryDirectory()
  const storage = { type: 'folder', path: 'empty' }
  const mount = { mem: 'empty', schema, storage, capability: 'write', lifecycle: 'eager', cross_linkable: false }
  const files = {
    [WORKSPACE_FILE]: Buffer.from('format = "memstead-git-branch-2"\n[persistence_adapter]\nname = "file-two-layer"\n'),
    [MOUNTS_FILE]: encodeJson({ format: 'memstead-mounts-3', mounts: [mount] }),
    [`empty/${CONFIG_FILE}`]: encodeJson({ format: 1, version: '0.1.0', schema }),
  }
  mirrorFiles(directory, {}, files)
  for (const path of SCHEMA_DIRECTORIES.filter((schemaDirectory) => existsSync(join(root, schemaDirectory)))) {
    // On Windows, a junction is the one kind of link that needs no privilege.
    symlinkSync(join(root, path), join(directory, path), 'junction')
  }
  return directory
}
