import { Context } from './context.js'
import { describeLine, Row } from './features.js'
import { Forest, type ForestWeights } from './forest.js'
import { NameModel } from './names.js'
import type { Survey } from './survey.js'

export interface ModelWeights {
  readonly names: Readonly<Record<string, number>>
  readonly alone: ForestWeights
  readonly inContext: ForestWeights
}

/** A first guess below this stands. It spares most menu lines the second forest. */
export const SETTLED_CHANCE = 0.02

/** Judges each line by itself, then again beside the verdicts on the lines around it. */
export class Model {
  readonly names: NameModel
  private readonly alone: Forest
  private readonly inContext: Forest
  private readonly row = new Row()

  constructor({ names, alone, inContext }: ModelWeights) {
    this.names = new NameModel(names)
    this.alone = new Forest(alone)
    this.inContext = new Forest(inContext)
  }

  /** For each line, the chance that it is main content. */
  chances(survey: Survey): number[] {
    const { row } = this
    const guesses = survey.facts.map((facts, at) => {
      describeLine(survey, facts, at, row)
      return this.alone.chance(row.values)
    })
    const context = new Context(survey, guesses)
    return survey.facts.map((facts, at) => {
      const guess = guesses[at] ?? 0
      if (guess < SETTLED_CHANCE) return guess
      describeLine(survey, facts, at, row)
      context.describe(facts, at, row)
      return this.inContext.chance(row.values)
    })
  }
}
