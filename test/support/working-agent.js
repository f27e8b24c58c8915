// Stands in for an agent and for the engine, so that a test needs neither. An entity is its file's first comment.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { parse } from 'node:path'

const { binding, operation, mem, batch, changes } = JSON.parse(readFileSync(process.env.MEMSTEAD_TASK_FILE, 'utf8'))
const getEntityPath = (file) => `${mem}/${parse(file).name}.md`

function formatEntity(file) {
  const [comment] = readFileSync(file, 'utf8').split('\n')
  return `---\ntype: spec\n---\n\n# ${parse(file).name}\n\n## Identity\n${file}\n\n## Purpose\n${comment.slice(3)}\n`
}

function advanceBaseline() {
  const file = `${mem}/.memstead/config.json`
  const config = JSON.parse(readFileSync(file, 'utf8'))
  const key = `${binding}/code#synced`
  if (operation === 'build' && config.syncState?.[key]) return
  config.syncState = { ...config.syncState, [key]: execFileSync('git', ['rev-parse', 'HEAD']).toString().trim() }
  writeFileSync(file, `${JSON.stringify(config, null, 2)}\n`)
}

if (operation === 'verify') {
  const describedFiles = batch.files.filter((file) => existsSync(getEntityPath(file)))
  console.log(`${describedFiles.length} of ${batch.files.length} files have an entity`)
} else {
  const files =
    operation === 'build'
      ? (batch?.files ?? []).filter((file) => !existsSync(getEntityPath(file)))
      : [...changes.added, ...changes.modified]
  for (const file of files) writeFileSync(getEntityPath(file), formatEntity(file))
  if (operation === 'sync') for (const file of changes.deleted) rmSync(getEntityPath(file), { force: true })
  advanceBaseline()
  console.log(files.length > 0 ? `described ${files.join(', ')}` : 'found nothing to add')
}
