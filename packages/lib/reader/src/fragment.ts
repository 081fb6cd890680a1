import { cutShortNote, parseHtml } from './html/parse.ts'
import { normalise, writeMarkdown } from './markdown/write.ts'
import type { ReadOptions } from './reading.ts'
import { finish } from './steps.ts'
import { visiblePage } from './visibility/visible-page.ts'

/** All that shows of a piece of HTML, such as a feed's item or a book's chapter, in its order and with no title added. */
export function fragmentToMarkdown(html: string, { url, links = true }: Omit<ReadOptions, 'scope'>): string {
  const { body, isWhole } = finish(visiblePage(parseHtml(html)))
  if (!isWhole) body.append(cutShortNote())
  normalise(body)
  return finish(writeMarkdown(body, { url, baseUrl: url, links })).markdown
}
