import type { Usage } from '../schedule/schemas.js'

/** Keeps two digits of a small cost, which would otherwise show as $0.00. */
export const formatUsd = (usd: number): string => `$${usd > 0 && usd < 0.1 ? usd.toPrecision(2) : usd.toFixed(2)}`

/** Empty for a run that the engine did alone. */
export function describeCost({ usd, inputTokens, outputTokens }: Usage = {}, chargedUsd: number): string {
  const assumedCostText = chargedUsd > 0 ? `unknown, counted as ${formatUsd(chargedUsd)}` : []
  return [
    usd === undefined ? assumedCostText : formatUsd(usd),
    (inputTokens ?? outputTokens) === undefined
      ? []
      : `${inputTokens ?? 'unknown'} tokens in, ${outputTokens ?? 'unknown'} out`,
  ]
    .flat()
    .join('; ')
}
