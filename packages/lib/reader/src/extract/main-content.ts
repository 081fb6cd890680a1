import { type Metadata, readMetadata } from '../html/metadata.js'
import { chancesOf } from './chances.js'
import { chooseLines } from './choose.js'
import { Forest } from './forest.js'
import { Layout } from './layout.js'
import { NameModel } from './names.js'
import { findStrayPictures } from './pictures.js'
import type { Choice } from './prune.js'
import { Survey } from './survey.js'
import { findTeasers } from './teasers.js'
import { keepShapes } from '../shapes.js'
import { parseHtml } from '../html/parse.js'
import weights from './weights.json' with { type: 'json' }

const names = new NameModel(weights.names)
const forest = new Forest(weights.forest)

export function findMainContent(layout: Layout, metadata: Metadata, titleLine: number): Choice {
  const survey = new Survey(layout, metadata, names, titleLine)
  const chances = chancesOf(survey, forest)
  const isKept = chooseLines(survey, chances)
  return { isKept, teasers: findTeasers(survey), strayPictures: findStrayPictures(survey, isKept) }
}

keepShapes(() => new Survey(new Layout(parseHtml('a').body, new Set()), readMetadata([], ''), names, -1))
