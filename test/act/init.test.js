import { join } from 'node:path'
import { expect, test } from 'vitest'
import { MODEL_API_SCRIPT, setUpModelApi } from '../support/agents.js'
import { GITEA } from '../support/gitea.js'
import { buildReleaseAssets } from '../support/mirror.js'
import { ENV, startProcess } from '../support/project.js'
import { canRunAct, canRunAgents, findTool, ROOT } from '../support/tools.js'

test.skipIf(!GITEA || !canRunAct() || !canRunAgents())(
  "init's workflow, unedited, takes an empty mem to a merged pull request, syncs a change, and goes idle",
  async () => {
    const assets = [...buildReleaseAssets(0, findTool('memstead-mcp'))].map(([name, bytes]) => [
      `/v0.25.0/${name}`,
      bytes,
    ])
    const { directory } = setUpModelApi([join(import.meta.dirname, 'first-days.js')], {
      files: Object.fromEntries(assets),
    })
    const processResult = await startProcess(process.execPath, [join(ROOT, MODEL_API_SCRIPT)], {
      env: { ...ENV, MODEL_API: directory },
    }).done
    expect(processResult.code, processResult.stderr).toBe(0)
    const { events, verdict, entity, pulls } = JSON.parse(processResult.stdout)
    expect(events).toEqual([
      'Progress: kb/app#build (paid)',
      'Merged: Memstead: 3 entities added in kb',
      'Verified: kb/app#verify',
      'Idle: no pair needs this pass',
      'Advice: 1 finding from this change. The loop will repair it after the merge',
      'Progress: kb/app#sync (paid)',
      'Merged: Memstead: 1 entity changed in kb',
      'Verified: kb/app#verify',
      'Idle: no pair needs this pass',
    ])
    expect([verdict, entity, pulls.length]).toEqual(['clean', expect.stringContaining('Two'), 2])
    expect(pulls[0].body).toMatch(/^<h4>Health<\/h4>[\s\S]*100% of 3<.*from 0%/)
  },
  600_000,
)
