// Builds dist/ afresh, so that no chunk of an earlier build stays behind.
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { build } from 'rolldown'

const BUNDLES = [
  { input: 'src/action/start.ts', dir: 'dist/action' },
  { input: 'src/state/cache-process.ts', dir: 'dist/cache' },
  { input: 'src/cli/main.ts', dir: 'dist/cli' },
  { input: 'src/memstead/install-process.ts', dir: 'dist/install' },
]

// Modules of these packages are left out where nothing that they export is used. Otherwise every run would load an
// HTTP client, because @actions/core imports one for a function that we never call.
const NO_SIDE_EFFECTS = /node_modules[\\/](@actions|undici|tunnel)[\\/]/

/** The name, version and licence text of each package that has code in these chunks. */
function listLicences(chunks) {
  const modules = chunks.flatMap(({ moduleIds }) => moduleIds ?? []).map((id) => id.replaceAll('\\', '/'))
  const packageDirectories = new Set(modules.flatMap((id) => /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id) ?? []))
  const notices = [...packageDirectories].map((directory) => {
    const { name, version, license } = JSON.parse(readFileSync(`${directory}/package.json`, 'utf8'))
    const files = readdirSync(directory).filter((file) => /^(licen[cs]e|notice)/i.test(file))
    const texts = files.sort().map((file) => readFileSync(`${directory}/${file}`, 'utf8').trim())
    return [`${name} ${version} (${license})`, ...texts].join('\n\n')
  })
  return `${[...new Set(notices)].sort().join('\n\n\n')}\n`
}

rmSync('dist', { recursive: true, force: true })
for (const { input, dir: outputDirectory } of BUNDLES) {
  const { output } = await build({
    input,
    platform: 'node',
    transform: { target: 'node20.19' },
    treeshake: { moduleSideEffects: [{ test: NO_SIDE_EFFECTS, sideEffects: false }] },
    // Not minified, and with names kept: @actions/cache tells its errors apart by the names of their classes.
    output: {
      dir: outputDirectory,
      // CommonJS starts faster than ES modules, but allows no top-level await.
      format: 'cjs',
      entryFileNames: 'index.js',
      chunkFileNames: '[name].js',
      strict: true,
      keepNames: true,
      comments: false,
    },
  })
  writeFileSync(`${outputDirectory}/package.json`, '{ "type": "commonjs" }\n')
  writeFileSync(`${outputDirectory}/licenses.txt`, listLicences(output))
}
chmodSync('dist/cli/index.js', 0o755)
