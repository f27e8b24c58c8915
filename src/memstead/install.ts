// Downloads a release of the engine, and checks it against the release's checksums.

import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { cacheDir, downloadTool, extractTar, extractZip } from '@actions/tool-cache'
import { getErrorMessage, UserError } from '../util/errors.js'
import { createTemporaryDirectory } from '../util/temporary-directory.js'
import { runWithTimeout } from '../util/timeout.js'
import type { EnginePackage } from './tool-cache.js'

const RELEASES_URL = 'https://github.com/memstead/memstead/releases/download'
const DOWNLOAD_TIMEOUT_SECONDS = 180
/** The gnu build needs the glibc of Ubuntu 22.04, on which it is built. */
const MIN_GLIBC_VERSION = '2.35'

export function getAssetName(packageName: EnginePackage, platform: string, arch: string, glibcVersion = '0'): string {
  const cpu = { x64: 'x86_64', arm64: 'aarch64' }[arch]
  if (platform === 'win32' && arch === 'x64') return `${packageName}-x86_64-pc-windows-msvc.zip`
  if (platform === 'darwin' && cpu) return `${packageName}-${cpu}-apple-darwin.tar.xz`
  // The musl build is static, so it starts anywhere.
  const libc = glibcVersion.localeCompare(MIN_GLIBC_VERSION, 'en', { numeric: true }) >= 0 ? 'gnu' : 'musl'
  if (platform === 'linux' && cpu) return `${packageName}-${cpu}-unknown-linux-${libc}.tar.xz`
  throw new UserError(
    `Memstead has no release for ${platform} on ${arch}. Drop memstead-version, and run: cargo install memstead-cli`,
  )
}

const downloadFile = (url: string) =>
  runWithTimeout(
    DOWNLOAD_TIMEOUT_SECONDS,
    downloadTool(url, join(createTemporaryDirectory(), url.split('/').at(-1) as string)),
  ).catch((error) => {
    throw new UserError(
      `Could not download ${url} (${getErrorMessage(error)}). Check memstead-version and memstead-mirror.`,
    )
  })

/** Adds the package to the tool cache. */
export async function installPackage(
  packageName: EnginePackage,
  version: string,
  mirror = RELEASES_URL,
): Promise<void> {
  const { header } = process.report.getReport() as { header: { glibcVersionRuntime?: string } }
  const asset = getAssetName(packageName, process.platform, process.arch, header.glibcVersionRuntime)
  const releaseUrl = `${mirror.replace(/\/+$/, '')}/v${version}`
  const checksums = readFileSync(await downloadFile(`${releaseUrl}/sha256.sum`), 'utf8').split('\n')
  const expectedChecksum = checksums.map((line) => line.trim().split(/\s+\*?/)).find(([, file]) => file === asset)?.[0]
  if (!expectedChecksum)
    throw new UserError(`${releaseUrl}/sha256.sum does not list ${asset}. Choose another memstead-version.`)

  const archive = await downloadFile(`${releaseUrl}/${asset}`)
  const actualChecksum = createHash('sha256').update(readFileSync(archive)).digest('hex')
  if (actualChecksum !== expectedChecksum.toLowerCase()) {
    throw new UserError(
      `${releaseUrl}/${asset} is corrupt: its SHA-256 is ${actualChecksum}, and the release lists ${expectedChecksum}. ` +
        'Nothing was installed. Run again, or check memstead-mirror.',
    )
  }
  // A tarball has one root directory; a zip has none.
  const extraction = asset.endsWith('.zip')
    ? extractZip(archive, createTemporaryDirectory())
    : extractTar(archive, createTemporaryDirectory(), ['xJ', '--strip-components=1'])
  const directory = await extraction.catch((error) => {
    throw new UserError(`Could not unpack ${asset} (${getErrorMessage(error)}). Check that tar and xz are installed.`)
  })
  await cacheDir(directory, packageName, version)
}
