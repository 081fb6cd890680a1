import type { Metadata } from '../html/metadata.js'
import { chooseLines } from './choose.js'
import type { Layout } from './layout.js'
import { Model } from './model.js'
import { Survey } from './survey.js'
import weights from './weights.json' with { type: 'json' }

let model: Model | undefined

/** For each line of a page, whether it is main content. */
export function findMainContent(layout: Layout, metadata: Metadata, titleLine: number): boolean[] {
  model ??= new Model(weights)
  const survey = new Survey(layout, metadata, model.names, titleLine)
  return chooseLines(survey, model.chances(survey))
}
