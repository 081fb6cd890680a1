import { type ParsedPage, parseHtml } from '../html/parse.js'
import { removeHidden, type Visibility } from './remove-hidden.js'
import { NEARLY_EMPTY, substanceOf } from './substance.js'

export type VisiblePage = ParsedPage & Visibility

/** The tree of what a reader sees. With `skipsMenus` it lacks the site's menus, unless they are all that there is. */
export function visiblePage(html: string, skipsMenus: boolean): VisiblePage {
  const page = parseHtml(html, { skipsMenus })
  const visibility = removeHidden(page)
  if (page.lacksMenus && substanceOf(page.body, NEARLY_EMPTY) < NEARLY_EMPTY) return visiblePage(html, false)
  return { ...page, ...visibility }
}
