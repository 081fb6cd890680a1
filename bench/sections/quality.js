// Word scores of the main content against the corpus's true text.
import { loadCorpus } from '../support/corpus.js'
import { atLeast, atMost } from '../support/measure.js'
import { importBuilt } from '../support/project.js'
import { scorePage } from '../support/score.js'

function summarize(label, scores) {
  const sum = (pick) => scores.reduce((total, score) => total + pick(score), 0)
  const mean = (pick) => sum(pick) / scores.length
  return [
    atLeast(
      `extraction, ${label}: F1`,
      mean(({ f1 }) => f1),
      0.88,
      '',
    ),
    atLeast(
      `extraction, ${label}: recall`,
      mean(({ recall }) => recall),
      0.94,
      '',
    ),
    atMost(`extraction, ${label}: pages lost`, 100 * mean(({ recall }) => recall < 0.5), 2, '%'),
    atMost(
      `extraction, ${label}: size over the true text's`,
      sum(({ size }) => size) / sum(({ trueSize }) => trueSize),
      1.4,
    ),
  ]
}

export default async function quality({ corpus }) {
  const pages = corpus ? loadCorpus(corpus).filter(({ text }) => text.trim()) : []
  if (pages.length === 0) return []
  const { htmlToMarkdown } = await importBuilt('lib/reader')
  const scores = pages.map(({ html, url, text, heldOut }) => {
    const markdown = htmlToMarkdown(html, { url })
    return { heldOut, size: markdown.length, trueSize: text.length, ...scorePage(markdown, text) }
  })
  return [
    ...summarize('all pages', scores),
    ...summarize(
      'held-out hosts',
      scores.filter(({ heldOut }) => heldOut),
    ),
  ]
}
