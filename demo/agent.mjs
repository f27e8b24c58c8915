// Stands in for both an agent and Memstead's engine, so that the demo needs neither. It writes the mem's files itself:
// an entity and an anchor for each file that it is given, and then the baseline. With "careless", it breaks the entity.

import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { parse } from 'node:path'

const { binding, mem, given: assignedFiles } = JSON.parse(readFileSync(process.env.MEMSTEAD_TASK_FILE, 'utf8'))

function editJson(file, mutate) {
  const value = JSON.parse(readFileSync(file, 'utf8'))
  mutate(value)
  writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`)
}

for (const { path } of assignedFiles) {
  const { name } = parse(path)
  const code = readFileSync(path, 'utf8').replaceAll('\r\n', '\n')
  const comment = code.split('\n')[0].slice('// '.length)
  const purpose = process.argv[2] === 'careless' ? `<<<<<<< old\n=======\n${comment}\n>>>>>>> new` : comment
  writeFileSync(
    `${mem}/${name}.md`,
    `---\ntype: spec\n---\n\n# ${name}\n\n## Identity\n${path}\n\n## Purpose\n${purpose}\n`,
  )
  const hash = createHash('sha256').update(code.trimEnd()).digest('hex').slice(0, 16)
  editJson(`${mem}/.memstead/anchors.json`, ({ entities }) => {
    entities[`${mem}--${name}`] = [{ artifact: path, grain: 'file', class: 'anchored', hash, hash_stability: 'stable' }]
  })
}

editJson(`${mem}/.memstead/config.json`, (config) => {
  config.syncState = { [`${binding}/code#synced`]: `${execFileSync('git', ['rev-parse', 'HEAD'])}`.trim() }
})
// A made-up price, so that the report has one to show.
writeFileSync(process.env.MEMSTEAD_USAGE_FILE, JSON.stringify({ usd: 0.1 * assignedFiles.length }))
