import { distanceFrom, ratio, type Row } from './features.js'
import type { Box } from './layout.js'
import { RunningTotal } from './running-total.js'
import { bestBox, type LineFacts, type Survey } from './survey.js'

/** What a first guess at every line says about each one's surroundings. */
export class Context {
  private readonly survey: Survey
  private readonly chances: readonly number[]
  private readonly likely = new RunningTotal()
  /** The box that would be chosen if only one could be. */
  private readonly best: Box

  constructor(survey: Survey, chances: readonly number[]) {
    this.survey = survey
    this.chances = chances
    for (const { family } of survey.facts) family.likelySize = 0
    survey.facts.forEach(({ line, family }, at) => {
      const likelySize = line.size * (chances[at] ?? 0)
      this.likely.push(likelySize)
      family.likelySize += likelySize
    })
    this.best = bestBox(survey.layout, (box) => this.likely.of(box) / (survey.size.of(box) + this.likely.all))
  }

  /** Adds to a row that `describeLine` has filled. */
  describe({ line, place, family, heading }: LineFacts, at: number, row: Row): void {
    const { chances, likely, best } = this
    row.add(chances[at] ?? 0)
    row.add(chances[at - 1] ?? 0)
    row.add(chances[at + 1] ?? 0)
    row.add(chances[heading] ?? -1)
    row.add(this.chanceBetween(at - 3, at))
    row.add(this.chanceBetween(at + 1, at + 4))
    row.add(this.chanceBetween(at - 12, at))
    row.add(this.chanceBetween(at + 1, at + 13))
    row.add(family.likelySize / family.size)
    row.add(ratio(family.likelySize, likely.all))
    this.describeBox((place.wider ?? place).box, row)
    this.describeBox((place.wider?.wider ?? place).box, row)
    this.describeBox((place.wider?.wider?.wider ?? place).box, row)
    this.describeBox((place.part ?? place).box, row)
    this.describeBox((place.region ?? place).box, row)
    this.describeBox(best, row)
    row.add(distanceFrom(best, at))
    row.add(line.block.depth - best.depth)
    row.add(ratio(likely.between(0, at), likely.all))
    row.add(likely.all)
    row.add(ratio(likely.all, this.survey.size.all))
  }

  private describeBox(box: Box, row: Row): void {
    row.add(this.chanceBetween(box.first, box.end))
    row.add(ratio(this.likely.of(box), this.likely.all))
  }

  private chanceBetween(first: number, end: number): number {
    return ratio(this.likely.between(first, end), this.survey.size.between(first, end))
  }
}
