// Relays a command's output to the log line by line, with secrets masked.
import { Writable } from 'node:stream'
import { scanAndMaskSecrets } from '../util/secrets/registry.js'

const MAX_BUFFER_LENGTH = 64 * 1024
/** Retained when a longer line is split, so that a secret at the end of the buffer is matched once it is complete. */
const OVERLAP_LENGTH = 4096

/** The length of the complete lines of `text`, up to the start of a private key whose end is still to come. */
function getCompleteLength(text: string): number {
  const keyIndex = text.search(/-----BEGIN [A-Z ]*PRIVATE KEY(?![\s\S]*-----END.*[\r\n])/)
  const textBeforeKey = keyIndex < 0 ? text : text.slice(0, keyIndex)
  return Math.max(textBeforeKey.lastIndexOf('\n'), textBeforeKey.lastIndexOf('\r')) + 1
}

/** Ending the returned stream flushes its last line, and leaves `log` open. */
export function createMaskedOutput(log: Writable): Writable {
  // Latin-1 preserves every byte, also of a character that is split between two chunks.
  let buffer = ''
  const writeToLog = (text: string) => new Promise((resolve) => log.write(Buffer.from(text, 'latin1'), resolve))

  async function flushBuffer(length: number): Promise<void> {
    const text = buffer.slice(0, length)
    buffer = buffer.slice(length)
    if (text) await writeToLog(await scanAndMaskSecrets(text))
  }

  async function appendChunk(chunk: Buffer): Promise<void> {
    buffer += chunk.toString('latin1')
    await flushBuffer(getCompleteLength(buffer))
    if (buffer.length <= MAX_BUFFER_LENGTH) return
    const maskedText = await scanAndMaskSecrets(buffer)
    buffer = maskedText.slice(-OVERLAP_LENGTH)
    await writeToLog(maskedText.slice(0, -OVERLAP_LENGTH))
  }

  return new Writable({
    write: (chunk, _encoding, callback) => void appendChunk(chunk).then(() => callback(), callback),
    final: (callback) => void flushBuffer(buffer.length).then(() => callback(), callback),
  })
}
