// The parts of an agent's brief that come from the engine: the binding's instructions and the mem's entity types.

import { type Binding, isPathSource } from '../memstead/binding.js'
import type { Engine } from '../memstead/engine.js'

const splitMarkdown = (markdown: string, headingPattern: RegExp) =>
  markdown.split(headingPattern).map((section) => section.trim())

/**
 * The sections of the engine's own briefs that we pass on. We leave out those that tell the agent to move the baseline
 * or to send in whole files, because the loop does both itself.
 */
export async function readGuidance(
  engine: Engine | undefined,
  binding: Binding,
  isBuild: boolean,
  hasMovedMems: boolean,
): Promise<string> {
  const { id, intent, rules, sources, reference_mems, operations } = binding
  const hasOnlyPathSources = sources.every(isPathSource) && reference_mems.length === 0
  if (!engine || (!isBuild && hasOnlyPathSources)) {
    return [
      intent ? `## About the source\n\n${intent}` : [],
      rules ? `The binding's rules: ${JSON.stringify(rules)}` : [],
    ]
      .flat()
      .join('\n\n')
  }
  const hasWebSource = sources.some(({ type }) => type === 'web')
  const omittedHeadingPattern = hasWebSource
    ? /^## (Situation|Source changes)/
    : /^## (Situation|Source changes|Provenance)/
  const buildSections = operations.build ? splitMarkdown(await engine.readBrief(id, 'build'), /^(?=## )/m) : []
  const syncSections =
    hasMovedMems && operations.sync ? splitMarkdown(await engine.readBrief(id, 'sync'), /^(?=###? )/m) : []
  return [
    ...buildSections.filter(
      (section) => !omittedHeadingPattern.test(section) && (isBuild || !section.startsWith('## Mode')),
    ),
    ...syncSections.filter((section) => section.startsWith('## Source changes')),
  ].join('\n\n')
}

/** One line for each entity type: what it is for, and what a new entity must have. */
export async function describeEntityTypes(engine: Engine | undefined, mem: string): Promise<string> {
  if (!engine) return ''
  const matchListItems = (markdown: string) => [...markdown.matchAll(/^- \*\*(.+?)\*\*(.*)$/gm)]
  const lines = (await engine.describeTypes(mem)).map(({ name, markdown }) => {
    const parts = splitMarkdown(markdown, /^## /m)
    const getSectionBody = (heading: string) =>
      parts.find((part) => part.startsWith(heading))?.slice(heading.length) ?? ''
    const sections = matchListItems(getSectionBody('Sections')).map(
      ([, key, description]) => `${key}${description?.includes('(required') ? '*' : ''}`,
    )
    const fields = matchListItems(getSectionBody('Metadata fields'))
      .filter(
        ([, key, description = '']) =>
          key !== 'type' && description.includes('(required') && !/auto-|default:/.test(description),
      )
      .map(
        ([, key, description = '']) =>
          `${key}* (${/enum: ([^—]+)/.exec(description)?.[1]?.trim() ?? /\w+/.exec(description)})`,
      )
    const purpose = getSectionBody('System context')
      .trim()
      .replace(/\s+/g, ' ')
      .split(/(?<=\.) /)[0]
    return `- ${name}: ${purpose} Sections: ${sections.join(', ')}.${fields.length > 0 ? ` Metadata: ${fields.join(', ')}.` : ''}`
  })
  return lines.join('\n')
}
