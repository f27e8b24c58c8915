import { mkdtempSync, realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { canRunAct, canRunAgents, ENGINE_PATH, findTool } from './tools.js'

export default function setup() {
  if (!ENGINE_PATH && process.env.REQUIRE_ENGINE) throw new Error('REQUIRE_ENGINE is set, and memstead is not on PATH.')
  const tempDirectory = realpathSync.native(mkdtempSync(join(tmpdir(), 'loop-test-')))
  process.env.TEST_SCRATCH = tempDirectory
  return async () => {
    await rm(tempDirectory, { recursive: true, force: true })
    if (!ENGINE_PATH)
      console.log('Skipped test/engine/: no memstead on PATH (cargo install memstead-cli --version 0.25.0).')
    if (!canRunAct()) console.log('Skipped test/act/: it needs memstead, act, ip, and the right to run unshare -n.')
    if (!findTool('gitea')) console.log('Skipped test/publish/gitea.test.js: no gitea on PATH (it is on conda-forge).')
    if (!canRunAgents()) {
      console.log(
        'Skipped the real CLIs in test/agents/: they need the Claude Code, Codex and memstead-mcp that .ci/run installs, ' +
          'openssl, ip, and the right to run unshare -n.',
      )
    }
  }
}
