import { recoverContent } from './embedded/recover.ts'
import { PageLines } from './extract/page-lines.ts'
import { findMainContent, wholePage } from './extract/main-content.ts'
import { takeNextPage } from './extract/next-page.ts'
import { prune } from './extract/prune.ts'
import { findTitleLine } from './extract/title.ts'
import { createElement } from './html/create.ts'
import { readMetadata } from './html/metadata.ts'
import { cutShortNote, parseInSteps } from './html/parse.ts'
import { normalise, writeMarkdown } from './markdown/write.ts'
import { takeMasthead } from './masthead.ts'
import type { HtmlReading, ReadOptions } from './reading.ts'
import { renewShapes } from './shapes.ts'
import { finish, type Steps } from './steps.ts'
import { visiblePage } from './visibility/visible-page.ts'

/** The main content of a page, as Markdown. */
export function htmlToMarkdown(html: string, options: ReadOptions): string {
  return readHtml(html, options).markdown
}

export function readHtml(html: string, options: ReadOptions): HtmlReading {
  return finish(readHtmlInSteps(html, options))
}

/** Parses a page, removes what is hidden, chooses its lines and writes them. A caller may pause between the steps. */
export function* readHtmlInSteps(html: string, options: ReadOptions): Steps<HtmlReading> {
  const { url, scope = 'main', links = true } = options
  const parsed = yield* parseInSteps(html, { skipsMenus: scope === 'main' })
  yield
  const page = yield* visiblePage(parsed)
  yield
  const metadata = readMetadata(page.head, url)
  const { recovered, emptyShell } = yield* recoverContent(page, metadata)
  if (recovered) normalise(recovered)
  yield

  normalise(page.body)
  const layout = new PageLines(page.body, page.folded)
  const titleLine = findTitleLine(layout, metadata.titles)
  yield
  const main = scope === 'main' ? yield* findMainContent(layout, metadata, titleLine) : wholePage(layout)
  const { isKept, commentsLeftOut, paragraphsLeftOut } = main
  const nextPage = scope === 'main' && links ? takeNextPage(layout, isKept, metadata) : undefined
  const masthead = takeMasthead(layout, titleLine, main, metadata)
  prune(layout, isKept, titleLine)
  main.tidy()
  if (recovered) page.body.append(recovered)
  if (!page.isWhole) page.body.append(cutShortNote())
  if (nextPage) page.body.append(createElement('p', {}, [createElement('a', { href: nextPage }, ['Next page'])]))

  yield
  const body = yield* writeMarkdown(page.body, { url, baseUrl: metadata.baseUrl, links })
  const markdown = [masthead.markdown, body.markdown].filter(Boolean).join('\n\n')
  const anchors = new Map(masthead.ids.map((id) => [id, 0]))
  for (const [id, offset] of body.anchors) {
    if (!anchors.has(id)) anchors.set(id, markdown.length - body.markdown.length + offset)
  }
  renewShapes()
  return { markdown, anchors, emptyShell, commentsLeftOut, paragraphsLeftOut }
}
