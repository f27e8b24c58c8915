// Biome, with the project's configuration, on small sources that break the import rules.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { createTempDirectory, Directory, startProcess } from './support/project.js'
import { ROOT } from './support/tools.js'

const BIOME_PATH = join(ROOT, 'node_modules/@biomejs/biome/bin/biome')
const PLUGIN_PATH = 'scripts/no-inline-import-type.grit'

/** The level of each directory of `src/`, from the table in CONTRIBUTING.md. */
function readLevels() {
  const rows = readFileSync(join(ROOT, 'CONTRIBUTING.md'), 'utf8').matchAll(/^\| (\d+) \| `(\w+)\/` \|/gm)
  return [...rows].map(([, level, directory]) => ({ directory, level: Number(level) }))
}

async function lintSources(files) {
  const directory = new Directory(createTempDirectory('lint')).write({
    'biome.json': readFileSync(join(ROOT, 'biome.json')),
    [PLUGIN_PATH]: readFileSync(join(ROOT, PLUGIN_PATH)),
    ...files,
  })
  const args = [BIOME_PATH, 'lint', '--reporter=github', '--max-diagnostics=none', 'src']
  const { code, stdout } = await startProcess(process.execPath, args, { cwd: directory.path }).done
  const errors = [...stdout.matchAll(/^::error title=(?:lint\/\w+\/)?(\w+),file=[^,]*\/(src\/[^,]+)/gm)]
  return { code, errors: errors.map(([, rule, file]) => `${rule} ${file}`).sort() }
}

test('CONTRIBUTING.md gives every directory of src/ a level', () => {
  const documentedDirectories = readLevels().map(({ directory }) => directory)
  expect(documentedDirectories.sort()).toEqual(readdirSync(join(ROOT, 'src')).sort())
})

test('the linter refuses a cycle of type imports', async () => {
  const { code, errors } = await lintSources({
    'src/util/a.ts': "import type { B } from './b.js'\nexport type A = { b: B }\n",
    'src/util/b.ts': "import type { A } from './a.js'\nexport type B = { a?: A }\n",
  })
  expect([code, errors]).toEqual([1, ['noImportCycles src/util/a.ts', 'noImportCycles src/util/b.ts']])
})

test('the linter refuses an inline import type, which the other rules do not see', async () => {
  const result = await lintSources({ 'src/util/a.ts': "export type A = import('../gate/diff.js').RunDiff\n" })
  expect(result).toEqual({ code: 1, errors: ['plugin src/util/a.ts'] })
})

test.for([
  ['a value', (path) => `export { value } from '${path}'\n`],
  ['a type', (path) => `import type { Value } from '${path}'\nexport type Alias = Value\n`],
  ['import()', (path) => `export const load = () => import('${path}')\n`],
])('the linter allows %s only from a lower level', async ([, renderImport]) => {
  const levels = readLevels()
  const files = {}
  const expectedErrors = []
  for (const importingLayer of levels) {
    files[`src/${importingLayer.directory}/target.ts`] = 'export const value = 1\nexport type Value = 1\n'
    for (const importedLayer of levels.filter((layer) => layer !== importingLayer)) {
      const file = `src/${importingLayer.directory}/imports-${importedLayer.directory}.ts`
      files[file] = renderImport(`../${importedLayer.directory}/target.js`)
      if (importedLayer.level >= importingLayer.level) expectedErrors.push(`noRestrictedImports ${file}`)
    }
  }
  expect(await lintSources(files)).toEqual({ code: 1, errors: expectedErrors.sort() })
})
