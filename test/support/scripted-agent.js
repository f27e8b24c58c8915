// Does what an agent should, through the real engine: one entity for each file, then advance.
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

const { binding, operation, mem, batch, changes, findings } = JSON.parse(readFileSync(process.env.MEMSTEAD_TASK_FILE))
const runEngine = (...args) => execFileSync('memstead', ['--json', '--quiet', ...args])
const toSlug = (file) =>
  `file-${file
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/^-/, '')}`
const hasEntity = (file) => spawnSync('memstead', ['--quiet', 'entity', `${mem}--${toSlug(file)}`]).status === 0

function writeEntity(file) {
  const content = readFileSync(file, 'utf8')
  const anchor = JSON.stringify({ artifact: file, grain: 'file', class: 'anchored', content })
  const flags = ['--section', `identity=It has ${content.length} characters.`, '--anchor', anchor]
  if (hasEntity(file)) runEngine('update', `${mem}--${toSlug(file)}`, '--auto-hash', ...flags)
  else
    runEngine('create', '--mem', mem, '--type', 'spec', '--title', toSlug(file), '--section', 'purpose=Demo', ...flags)
}

// A build only adds, and leaves changes to the sync.
const filesToDescribe =
  operation === 'build'
    ? (batch?.files ?? []).filter((file) => !hasEntity(file))
    : [...changes.added, ...changes.modified]
if (operation === 'sync')
  filesToDescribe.push(
    ...findings.filter((finding) => finding.class !== 'unresolvable-anchor').map((finding) => finding.target.artifact),
  )
for (const file of new Set(filesToDescribe)) writeEntity(file)
if (operation === 'sync')
  for (const file of changes.deleted.filter(hasEntity)) runEngine('delete', `${mem}--${toSlug(file)}`)
if (operation === 'sync' || Object.values(changes).flat().length === 0) {
  const pendingArtifacts = Object.values(JSON.parse(runEngine('projection', 'advance', binding)).remainder).flat()
  const dispositions = JSON.stringify(Object.fromEntries(pendingArtifacts.map((artifact) => [artifact, 'worked'])))
  if (pendingArtifacts.length > 0) runEngine('projection', 'advance', binding, '--dispositions', dispositions)
}
