// Computes a binding's hash as the engine does. The engine calls it hash(D), and marks findings and anchors with it.

import { createHash } from 'node:crypto'
import { compareText } from '../util/collections.js'
import { type Binding, getCoverageSemantics } from './binding.js'

// Built as text, because objects put integer-like keys first.
function toCanonicalJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(toCanonicalJson).join(',')}]`
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null)
  const fields = Object.entries(value).sort(([a], [b]) => compareText(a, b))
  return `{${fields.map(([key, field]) => `${JSON.stringify(key)}:${toCanonicalJson(field)}`).join(',')}}`
}

/** `preparationVersion` is a constant of the engine: 4 in 0.25. */
export function computeBindingHash(binding: Binding, preparationVersion = 4): string {
  const { version, intent, rules, destination_mem, reference_mems, deny_paths, operations } = binding
  const hashInput = {
    version,
    intent,
    rules,
    destination_mem,
    reference_mems,
    deny_paths,
    coverage_semantics: getCoverageSemantics(binding),
    ...(operations.build && { build_mode: operations.build.mode }),
    sources: binding.sources.map((source) => ({
      source: source.name,
      medium_type: source.type,
      pointer: source.pointer,
      patterns: source.scope,
      change_detection: source.change_detection,
      preparation: source.preparation,
      preparation_impl_version: preparationVersion,
    })),
  }
  return createHash('sha256').update(toCanonicalJson(hashInput)).digest('hex')
}
