import { Cue, cueOf } from './cues.js'
import type { Box, Line } from './layout.js'
import { Role } from './roles.js'
import type { Survey } from './survey.js'

/** A legal line or an appeal is a sentence or two. A longer text that has such words is about them. */
const MAX_NOTICE_SIZE = 200
const MAX_APPEAL_SIZE = 90
const MIN_LINKS_IN_BAR = 3

const isLinks = ({ size, linkSize }: Line): boolean => linkSize > 0.6 * size

/** Drops the menus above the title, and the link bars, appeals and small print that the kept lines end in. */
export function trimEdges(survey: Survey, isKept: boolean[]): void {
  const { facts, titleLine, layout } = survey
  const start = isKept.indexOf(true, titleLine + 1)
  if (start < 0) return
  for (let at = 0; at < titleLine && survey.prose.between(0, at) === 0; at++) {
    const line = layout.lines[at]
    if (line && isLinks(line)) isKept[at] = false
  }

  const home = homeOf(survey, start, isKept)
  for (let at = isKept.lastIndexOf(true); at > start; at = isKept.lastIndexOf(true, at - 1)) {
    const last = facts[at]
    if (!last) return
    const { line, sectionCue } = last
    if (line.owner.roles & (Role.code | Role.quote) || (at < home.end && line.owner.roles & (Role.main | Role.article)))
      return
    const cue = line.size <= MAX_NOTICE_SIZE ? cueOf(layout.textOf(line)) : 0
    const isFurniture =
      at < home.end
        ? cue === Cue.appeal && isLinks(line)
        : cue === Cue.smallPrint ||
          (cue > 0 && cue <= Cue.appeal && line.size <= MAX_APPEAL_SIZE) ||
          (isLinks(line) && (line.links >= MIN_LINKS_IN_BAR || sectionCue === Cue.otherPages))
    if (!isFurniture) return
    isKept[at] = false
  }
}

/** The box around the first kept paragraph and its like: what stands in it is the author's. */
function homeOf({ facts, layout }: Survey, start: number, isKept: readonly boolean[]): Pick<Box, 'end'> {
  const first =
    facts.find(({ line }, at) => at >= start && isKept[at] && line.endsInStop && !isLinks(line)) ?? facts[start]
  const parent = first?.line.block.parent
  return parent && parent !== layout.root ? parent : { end: start + 1 }
}
