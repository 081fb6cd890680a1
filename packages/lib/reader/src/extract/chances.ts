import { describeLine, Row } from './features.js'
import type { Forest } from './forest.js'
import type { Family, Survey } from './survey.js'

const row = new Row()

/** Beyond these, a verdict on one line is taken for the like lines that follow it. */
const SURELY_NOT = 0.08
const SURELY = 0.9
/** Each such verdict is checked again after this many lines. */
const MAX_REUSE = 16

/** For each line, the chance that it is main content. */
export function chancesOf(survey: Survey, forest: Forest): number[] {
  const settled = new Map<Family, { chance: number; until: number; isLink: boolean }>()
  return survey.facts.map((facts, at) => {
    const { line, family, place } = facts
    const isLink = line.linkSize === line.size
    const before = settled.get(family)
    if (
      before &&
      at < before.until &&
      before.isLink === isLink &&
      (isLink || facts.repeatsBefore + facts.sectionCue === 0)
    )
      return before.chance
    describeLine(survey, facts, at, row)
    const chance = forest.chance(row.values)
    if (isLink ? chance < SURELY_NOT : chance > SURELY) {
      settled.set(family, { chance, isLink, until: Math.min(at + MAX_REUSE, (place.part ?? place).box.end) })
    }
    return chance
  })
}
