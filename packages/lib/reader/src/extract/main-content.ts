import type { Metadata } from '../html/metadata.ts'
import { keepShapes } from '../shapes.ts'
import type { Steps } from '../steps.ts'
import { lookFirst } from './chances.ts'
import { chooseLines } from './choose.ts'
import { countComments, countParagraphs } from './left-out.ts'
import { loadModel, type Model, smallestLook } from './model.ts'
import type { PageLines } from './page-lines.ts'
import { findStrayPictures } from './pictures.ts'
import { removeLeaf } from './prune.ts'
import { keptSizes } from './running-total.ts'
import { Survey } from './survey.ts'
import { findTeasers, trimTeaser } from './teasers.ts'
import { shortenEchoes } from './thread/echoes.ts'
import { Marks } from './thread/marks.ts'
import { rewritePosts } from './thread/rewrite.ts'
import weights from './weights.json' with { type: 'json' }

export interface Content {
  /** For each line of the page, 1 if it stays. */
  readonly isKept: Uint8Array
  /** Set for a thread, whose posts say who wrote them and when. */
  readonly byline?: readonly string[] | undefined
  readonly commentsLeftOut: number
  readonly paragraphsLeftOut: number
  /** To be called once the other lines are pruned. It drops stray pictures, trims teasers and lays out posts. */
  tidy(): void
}

let loaded: Model | undefined
export const shippedModel = (): Model => (loaded ??= loadModel(weights))

export function* findMainContent(page: PageLines, metadata: Metadata, titleLine: number): Steps<Content> {
  const model = shippedModel()
  const survey = new Survey(page, metadata, model.names, titleLine)
  yield
  const look = lookFirst(survey, model.first)
  yield
  const { isKept, chances, thread } = chooseLines(look, model)
  yield
  const posts = thread?.posts ?? []
  const kept = keptSizes(page.lines, isKept)
  return {
    isKept,
    byline: thread?.byline,
    commentsLeftOut: thread ? 0 : countComments(survey, kept),
    paragraphsLeftOut: countParagraphs(survey, chances, kept),
    tidy() {
      for (const picture of findStrayPictures(survey, kept, posts)) removeLeaf(picture)
      shortenEchoes(page, isKept, posts)
      if (thread) rewritePosts(posts)
      else for (const { node } of findTeasers(survey, kept)) trimTeaser(node)
    },
  }
}

export const wholePage = ({ lines }: PageLines): Content => ({
  isKept: new Uint8Array(lines.length).fill(1),
  commentsLeftOut: 0,
  paragraphsLeftOut: 0,
  tidy() {},
})

keepShapes(() => {
  const look = smallestLook(shippedModel().names)
  return [look, new Marks(look.survey)]
})
