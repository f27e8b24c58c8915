import { createTempDirectory, Directory } from './project.js'

/** Options that start a process with its clock set to `time`. */
export function createClockOptions(time) {
  const script = `const { now } = Date, shift = ${time} - now(); Date.now = () => now() + shift`
  const preload = new Directory(createTempDirectory()).write({ 'clock.cjs': script }).resolvePath('clock.cjs')
  return { env: { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` } }
}
