// Reads an entity's Markdown as the engine does.

/** To the engine, links, paths and conflict markers in a code block are only text. */
const stripCodeBlocks = (text: string) => text.replace(/^ {0,3}(`{3,}|~{3,})[\s\S]*?^ {0,3}\1/gm, '')

/** The engine does not load a blank file as an entity. */
export const isBlank = (text: Buffer | string | undefined): boolean => `${text ?? ''}`.trim() === ''

export function hasConflictMarkers(text: string): boolean {
  const markers = stripCodeBlocks(text).match(/^(<{7} |={7}(?=\s*$)|>{7} )/gm) ?? []
  return /^[^<]*<[^=]*=[^>]*>/.test(markers.map((marker) => marker[0]).join(''))
}

/**
 * The ids that the links may mean. A link is `[[slug]]`, `[[mem--slug]]` or `[[mem:slug]]`, with any heading or label.
 */
export function listLinks(mem: string, text: string): string[] {
  const prose = stripCodeBlocks(text).replace(/`[^`\n]*`/g, '')
  return [...prose.matchAll(/\[\[([^[\]|#]+)[^[\]]*\]\]/g)].flatMap(([, target = '']) => {
    const link = target.trim().replace(/\.md$/, '')
    return [link.replace(':', '--'), `${mem}--${link}`]
  })
}

/** The tokens in an entity's sections that look like paths. */
export function listPathTokens(text: string): string[] {
  const sections = stripCodeBlocks(text)
    .split(/^## .*/m)
    .slice(1)
  return (sections.join('\n').match(/[\p{L}\p{N}_./-]{3,}/gu) ?? [])
    .filter((token) => token.includes('.') || token.includes('/'))
    .map((token) => token.replace(/^(\.\/)+|(?<![.-])[.-]+$/g, ''))
}
