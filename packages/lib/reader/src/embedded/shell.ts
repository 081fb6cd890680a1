import { NEARLY_EMPTY, substanceOf } from '../visibility/substance.ts'
import type { ParsedPage } from '../html/parse.ts'
import { MENU } from '../html/tags.ts'
import { textSize } from '../html/text-measure.ts'
import type { HtmlNode } from '../html/tree.ts'

/** The ids and tags into which frameworks render. */
const MOUNT = /^(?:_*(?:app|root|next|nuxt|gatsby|svelte|mount|spa)(?:[-_]\w+)?|\w+[-_](?:app|root))$/i
const WAITING =
  /(?:enabl|requir|need|turn on|without|activ|aktiv|启用|开启|啟用|支持)[^.]{0,30}javascript|javascript[^.]{0,30}(?:abled|requir|turned|aktiv|activ|有効)|^\W{0,99}loading|loading ?(?:\.\.|…)|please wait|加[载載]中|正在加[载載]|載入中|请稍[候后等]|読み込み中|\{\{/i
const SCRIPT_TYPE = /^$|module|script/i
/** A mount may hold a word or two, such as a name beside a spinner. */
const PLACEHOLDER_SIZE = 30
const HEADLINE_SIZE = 20
const LISTING_SIZE = 600

/** A page of links and labels has few sentences, yet shows what it has. */
export const isListing = (body: HtmlNode): boolean => sizeOfItems(body, LISTING_SIZE) > LISTING_SIZE

/** A menu is not always marked as one, so words that stand alone count for little. */
function sizeOfItems(node: HtmlNode, enough: number): number {
  let size = node.isText ? textSize(node) : 0
  if (node.isText) return size < HEADLINE_SIZE ? size / 4 : size
  if (node.flags & MENU || node.name === 'aside') return 0
  for (let child = node.first; child && size <= enough; child = child.next) size += sizeOfItems(child, enough - size)
  return size
}

function isEmptyMount(node: HtmlNode): boolean {
  if (node.isText) return false
  const isMount = (node.name.includes('-') && MOUNT.test(node.name)) || MOUNT.test(node.attribute('id') ?? '')
  return isMount && textSize(node, PLACEHOLDER_SIZE) <= PLACEHOLDER_SIZE
}

/** The words of a link or a menu are no notice. */
function saysToWait(node: HtmlNode): boolean {
  if (node.isText) return WAITING.test(node.text)
  if (node.name === 'a' || node.name === 'nav') return false
  for (let child = node.first; child; child = child.next) if (saysToWait(child)) return true
  return false
}

/** Whether a page, its hidden parts gone, has nothing to read until its scripts run. A short page may be complete. */
export function needsScripts({ body, head }: ParsedPage): boolean {
  const substance = substanceOf(body, NEARLY_EMPTY)
  if (substance >= NEARLY_EMPTY || isListing(body)) return false
  if (!head.some((node) => node.name === 'script' && SCRIPT_TYPE.test(node.attribute('type') ?? ''))) return false
  if (body.find(isEmptyMount) || saysToWait(body)) return true
  return textSize(body, 0) === 0 && !body.find(({ name }) => name === 'img')
}
