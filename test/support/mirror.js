// A release mirror on loopback, laid out as Memstead's release tool (dist) lays out its archives.
import { createHash } from 'node:crypto'
import { copyFileSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createTempDirectory, Directory } from './project.js'
import { ENGINE_PATH } from './tools.js'

const CPU = { x64: 'x86_64', arm64: 'aarch64' }[process.arch]
export const TARGET_TRIPLE = `${CPU}-${process.platform === 'darwin' ? 'apple-darwin' : 'unknown-linux-gnu'}`

/** `memstead` is the real binary. `memstead-mcp` is a script, unless `mcpServerPath` names a real binary. */
export function buildReleaseAssets(compressionLevel = 0, mcpServerPath = undefined) {
  const directory = new Directory(createTempDirectory('release'))
  const [cli, mcp] = ['cli', 'mcp'].map((name) => `memstead-${name}-${TARGET_TRIPLE}`)
  directory.write({ [`${cli}/README.md`]: 'x', [`${mcp}/memstead-mcp`]: '#!/bin/sh\necho the MCP server\n' })
  copyFileSync(ENGINE_PATH, directory.resolvePath(`${cli}/memstead`))
  if (mcpServerPath) copyFileSync(mcpServerPath, directory.resolvePath(`${mcp}/memstead-mcp`))
  directory.exec('chmod', ['+x', `${mcp}/memstead-mcp`])
  const assets = new Map()
  for (const name of [cli, mcp]) {
    directory.exec('sh', ['-c', `tar -cf - ${name} | xz -${compressionLevel} > ${name}.tar.xz`])
    assets.set(`${name}.tar.xz`, readFileSync(directory.resolvePath(`${name}.tar.xz`)))
  }
  const lines = [...assets].map(([name, bytes]) => `${createHash('sha256').update(bytes).digest('hex')} *${name}\n`)
  return assets.set('sha256.sum', `${lines.join('')}\n`)
}

export async function startMirror(assets) {
  const requests = []
  const server = createServer(({ url }, response) => {
    requests.push(url)
    const asset = assets.get(url.replace('/v0.25.0/', ''))
    response.writeHead(asset ? 200 : 404).end(asset)
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    requests,
    close: () => server.close().closeAllConnections(),
  }
}
