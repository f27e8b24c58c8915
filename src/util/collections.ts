// Sorts and groups text as the engine does.

/** The engine's text order: by UTF-8 bytes, which is the order of code points, not of UTF-16 units. */
export function compareText(a: string, b: string): number {
  let index = 0
  while (index < a.length && a.charCodeAt(index) === b.charCodeAt(index)) index++
  return (a.codePointAt(index) ?? -1) - (b.codePointAt(index) ?? -1)
}

export const sortUniqueStrings = (items: Iterable<string>): string[] => [...new Set(items)].sort(compareText)

export const sortRecordByKey = <T>(record: Record<string, T>): Record<string, T> =>
  Object.fromEntries(Object.entries(record).sort(([a], [b]) => compareText(a, b)))

export function appendToGroup<T>(listsByKey: Map<string, T[]>, key: string, item: T): void {
  if (!listsByKey.get(key)?.push(item)) listsByKey.set(key, [item])
}
