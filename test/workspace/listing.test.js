import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readWorkspace } from '../../src/memstead/workspace.ts'
import { Sources } from '../../src/sources/sources.ts'
import { computeDigest } from '../../src/util/files.ts'
import { createProject, createSource, createWorkspaceFiles, Project } from '../support/project.js'

test('a scope has the same files whatever scopes were read before it', async () => {
  const paths = ['', 'a/', 'a/a/', 'a/b/', 'b/', 'b/a/'].flatMap((directory) => [
    `${directory}x.ts`,
    `${directory}y.md`,
  ])
  const repository = createProject({ 'kb/app': {} }, Object.fromEntries(paths.map((path) => [path, path])))
  const workspace = readWorkspace(repository.path)
  const sources = new Sources(workspace, {})
  const trackedPaths = repository.git('ls-files').split('\n')
  const createPatternsArbitrary = (minLength) =>
    fc.array(fc.constantFrom('**', 'a/**', 'b/**', '*.ts', 'a', 'a/x.ts'), { minLength, maxLength: 2 })

  const arbitraries = [
    fc.constantFrom('', 'a', 'b'),
    createPatternsArbitrary(1),
    createPatternsArbitrary(0),
    createPatternsArbitrary(0),
  ]
  await fc.assert(
    fc.asyncProperty(...arbitraries, async (pointer, allowPatterns, denyPatterns, deny_paths) => {
      const scope = [
        ...allowPatterns.map((path) => ({ path, mode: 'allow' })),
        ...denyPatterns.map((path) => ({ path, mode: 'deny' })),
      ]
      const [binding] = workspace.bindings
      const [trackedSource] = await sources.openSources({
        ...binding,
        deny_paths,
        sources: [{ ...binding.sources[0], pointer, scope }],
      })
      const expectedFiles = trackedPaths.flatMap(
        (path) => trackedSource.scope.findArtifactInScope(trackedSource.scope.fromArtifact(path)) ?? [],
      )
      expect(await trackedSource.listFiles()).toEqual(expectedFiles)
    }),
    { numRuns: 1000, endOnFailure: true },
  )
})

test('the digest at a baseline is that of the ids and paths that the scope had in that commit', async () => {
  const paths = ['a.ts', 'a/x.ts', 'a/y.md', 'a0.md', 'b/é.ts', 'b/😀.md', 'b/ﬁ.ts', 'z.ts'].map(
    (path) => `lib/${path}`,
  )
  const repository = createProject()
  // Each file is absent, or has one of two contents.
  const trees = fc.sample(fc.tuple(...paths.map(() => fc.constantFrom('', '1', '2'))), 8)
  const commits = trees.map((tree) => {
    repository.exec('rm', ['-rf', 'lib'])
    return repository.commit(
      Object.fromEntries(paths.map((path, index) => [path, tree[index]]).filter(([, text]) => text)),
    )
  })
  const workspace = readWorkspace(repository.path)
  for (const pattern of ['lib/**', 'lib/*.ts', 'lib/*.md', 'lib/b/**', 'lib/z.ts']) {
    const binding = { ...workspace.bindings[0], sources: [createSource(pattern)] }
    const openSource = async (commit) =>
      (await new Sources(workspace, { heads: { [repository.path]: commit } }).openSources(binding))[0]
    const firstSource = await openSource(commits[0])
    const lastSource = await openSource(commits.at(-1))
    for (const commit of commits) {
      const records = repository
        .git('ls-tree', '-r', '-z', commit)
        .split('\0')
        .map((record) => record.replace(/^\d+ blob |\t/g, ''))
        .filter((record) => record && firstSource.scope.findArtifactInScope(record.slice(40)))
      const expected = { digest: computeDigest(records.join('\0')) }
      expect([await firstSource.getBaselineDigest(commit), await lastSource.getBaselineDigest(commit)]).toEqual([
        expected,
        expected,
      ])
    }
  }
})

test('files are listed in the order of their ids, also where the pointer leads out of the workspace', async () => {
  const workspaceEntries = Object.entries(
    createWorkspaceFiles({ 'kb/app': { sources: [createSource('**/*.ts', { pointer: '..' })] } }),
  )
  const files = { 'a.ts': 'a', 'docs/b.ts': 'b', 'z.ts': 'z' }
  const repository = new Project({
    ...files,
    ...Object.fromEntries(workspaceEntries.map(([path, content]) => [`docs/${path}`, content])),
  })
  const workspace = readWorkspace(repository.resolvePath('docs'))
  const [trackedSource] = await new Sources(workspace, {}).openSources(workspace.bindings[0])
  expect(await trackedSource.listFiles()).toEqual(['../a.ts', '../z.ts', 'b.ts'])
})
