// A run's work on the mem m0: it rewrites three entities and adds three, whose anchors have no hash yet.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'

const ANCHORS = 'm0/.memstead/anchors.json'
const anchors = JSON.parse(readFileSync(ANCHORS, 'utf8'))
for (const index of [0, 1, 2]) {
  const name = `new${Date.now()}-${index}`
  writeFileSync(`m0/${name}.md`, readFileSync(`m0/e${index}.md`, 'utf8').replace(`# E${index}`, `# ${name}`))
  appendFileSync(`m0/e${index}.md`, `It is used by ${name}.\n`)
  const [{ hash: _, ...anchorWithoutHash }] = anchors.entities[`m0--e${index}`]
  anchors.entities[`m0--${name}`] = [anchorWithoutHash]
}
writeFileSync(ANCHORS, `${JSON.stringify(anchors, null, 2)}\n`)
