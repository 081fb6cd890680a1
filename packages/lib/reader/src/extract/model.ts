import { readMetadata } from '../html/metadata.ts'
import { parseHtml } from '../html/parse.ts'
import { describeLine, Row } from './features.ts'
import { describeContext, FirstLook } from './first-look.ts'
import { Forest, type ForestWeights } from './forest.ts'
import { NameModel } from './names.ts'
import { PageLines } from './page-lines.ts'
import { Survey } from './survey.ts'

export interface Weights {
  /** The features that the forests were trained on, in their order. A test holds them to those of `featureNames`. */
  readonly featureNames: readonly string[]
  readonly names: Readonly<Record<string, number>>
  readonly first: ForestWeights
  readonly second: ForestWeights
}

export interface Model {
  readonly names: NameModel
  readonly first: Forest
  readonly second: Forest
}

export const loadModel = ({ names, first, second }: Weights): Model => ({
  names: new NameModel(names),
  first: new Forest(first),
  second: new Forest(second),
})

/** One of each object that describes a page. */
export function smallestLook(names: NameModel): FirstLook {
  const page = new PageLines(parseHtml('a').body, new Set())
  return new FirstLook(new Survey(page, readMetadata([], ''), names, -1), new Float32Array(1))
}

export function featureNames(names: NameModel): readonly string[] {
  const look = smallestLook(names)
  const row = new Row()
  for (const line of look.survey.page.lines) {
    describeLine(look.survey, line, row)
    describeContext(look, line, row)
  }
  return row.names
}
