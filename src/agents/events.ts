// Reads an agent's JSON events as a stream, whether they are JSON Lines, one array, or a single object.
import { MEGABYTE } from '../util/files.js'

/** A larger event holds a tool's output, which is not needed. */
const MAX_EVENT_BYTES = 8 * MEGABYTE
const [QUOTE, BACKSLASH, OPEN_BRACE, CLOSE_BRACE, NEWLINE] = Buffer.from('"\\{}\n')

function parseEvent(eventChunks: Buffer[]): unknown[] {
  try {
    return [JSON.parse(Buffer.concat(eventChunks).toString())]
  } catch {
    return []
  }
}

/** Yields each outermost object. Text between objects and invalid JSON are skipped. */
export async function* readEvents(chunks: AsyncIterable<Buffer>): AsyncGenerator<unknown> {
  let eventChunks: Buffer[] = []
  let eventBytes = 0
  let depth = 0
  let isInString = false
  let isEscaped = false
  for await (const chunk of chunks) {
    let startIndex = 0
    for (let index = 0; index < chunk.length; index++) {
      const byte = chunk[index]
      if (depth === 0) {
        if (byte === OPEN_BRACE) [eventChunks, eventBytes, depth, startIndex] = [[], 0, 1, index]
      } else if (isEscaped) isEscaped = false
      else if (byte === QUOTE) isInString = !isInString
      else if (isInString) {
        isEscaped = byte === BACKSLASH
        // A JSON string cannot contain a newline, so this event is truncated.
        if (byte === NEWLINE) [depth, isInString] = [0, false]
      } else if (byte === OPEN_BRACE) depth++
      else if (byte === CLOSE_BRACE && --depth === 0 && eventBytes <= MAX_EVENT_BYTES) {
        yield* parseEvent([...eventChunks, chunk.subarray(startIndex, index + 1)])
      }
    }
    eventBytes += chunk.length - startIndex
    if (depth > 0 && eventBytes <= MAX_EVENT_BYTES) eventChunks.push(chunk.subarray(startIndex))
  }
}
