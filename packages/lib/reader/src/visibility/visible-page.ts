import { type ParsedPage, parseHtml } from '../html/parse.js'
import { removeHidden, type Visibility } from './remove-hidden.js'
import { NEARLY_EMPTY, substanceOf } from './substance.js'

export type VisiblePage = ParsedPage & Visibility

/** The tree of what a reader sees. Menus that were skipped come back when they are all that there is. */
export function visiblePage(page: ParsedPage): VisiblePage {
  const visibility = removeHidden(page)
  if (page.lacksMenus && substanceOf(page.body, NEARLY_EMPTY) < NEARLY_EMPTY)
    return visiblePage(parseHtml(page.body.source.html))
  return { ...page, ...visibility }
}
