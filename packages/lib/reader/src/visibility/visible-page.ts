import { type ParsedPage, parseInSteps } from '../html/parse.ts'
import type { Steps } from '../steps.ts'
import { removeHidden, type Visibility } from './remove-hidden.ts'
import { NEARLY_EMPTY, substanceOf } from './substance.ts'

export type VisiblePage = ParsedPage & Visibility

/** The tree of what a reader sees. Menus that were skipped come back when they are all that there is. */
export function* visiblePage(page: ParsedPage): Steps<VisiblePage> {
  const visibility = yield* removeHidden(page)
  if (page.lacksMenus && !visibility.isAmple && substanceOf(page.body, NEARLY_EMPTY) < NEARLY_EMPTY)
    return yield* visiblePage(yield* parseInSteps(page.body.source.html))
  return { ...page, ...visibility }
}
