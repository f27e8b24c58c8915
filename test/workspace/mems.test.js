import { expect, test } from 'vitest'
import { readMems } from '../../src/memstead/mems.ts'
import { readWorkspace } from '../../src/memstead/workspace.ts'
import { computeDigest } from '../../src/util/files.ts'
import { createProject } from '../support/project.js'

test('a mem’s digest covers all of each entity, however long, and not its line ends', async () => {
  const entityTexts = {
    'a.md': `${'é'.repeat(40_000)}\nend\n`,
    'b.md': 'short\n',
    'c.md': '',
    'd.md': 'x'.repeat(65_536),
  }
  const repository = createProject()
  for (const [name, text] of Object.entries(entityTexts))
    repository.write({ [`kb/${name}`]: text.replaceAll('\n', '\r\n') })
  const getMem = await readMems(readWorkspace(repository.path), ['kb'])
  const records = Object.entries(entityTexts).map(([name, text]) => `${name}\0${text}\0`)
  expect(getMem('kb').entities).toBe(computeDigest(records.join('')))
})
