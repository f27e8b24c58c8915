// Decodes files whose encoding is unknown.

export function detectEncoding([firstByte, secondByte]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (firstByte === 0xff && secondByte === 0xfe) return 'utf-16le'
  return firstByte === 0xfe && secondByte === 0xff ? 'utf-16be' : 'utf-8'
}

/** Honours a byte-order mark, and replaces invalid byte sequences with U+FFFD. */
export const decodeText = (bytes: Uint8Array): string => new TextDecoder(detectEncoding(bytes)).decode(bytes)
