import { trimEdges } from './edges.js'
import { keepMainList } from './main-list.js'
import { mend } from './mend.js'
import type { Family, LineFacts, Survey } from './survey.js'
import { dropTwins } from './twins.js'

/** Turns the model's chances into a choice of lines. */
export function chooseLines(survey: Survey, chances: readonly number[]): boolean[] {
  const isKept = likelyLines(survey.facts, withFamily(survey.facts, chances))
  keepMainList(survey, chances, isKept)
  mend(survey, chances, isKept)
  trimEdges(survey, isKept)
  dropTwins(survey, isKept)
  return isKept
}

/** Lines built alike share their fate, so each chance moves half way to its family's. */
function withFamily(facts: readonly LineFacts[], chances: readonly number[]): number[] {
  const likely = new Map<Family, number>()
  facts.forEach(({ family, line }, at) =>
    likely.set(family, (likely.get(family) ?? 0) + line.size * (chances[at] ?? 0)),
  )
  return facts.map(({ family }, at) => ((chances[at] ?? 0) + (likely.get(family) ?? 0) / family.size) / 2)
}

/** The expected F1 is highest when the bar is half of that F1. So the bar sinks on a page where all is in doubt. */
function likelyLines(facts: readonly LineFacts[], chances: readonly number[]): boolean[] {
  let bar = 0
  for (let round = 0; round < 4; round++) {
    let keptSize = 0
    let keptContent = 0
    let content = 0
    facts.forEach(({ line: { size } }, at) => {
      const chance = chances[at] ?? 0
      content += chance * size
      if (chance < bar) return
      keptSize += size
      keptContent += chance * size
    })
    bar = keptContent / (keptSize + content)
  }
  return chances.map((chance) => chance >= bar)
}
