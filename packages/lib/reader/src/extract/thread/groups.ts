import { type ClassList, ClassMemo, NO_CLASSES } from '../../html/classes.ts'
import type { Box } from '../box.ts'
import { Role } from '../roles.ts'
import type { Survey } from '../survey.ts'

const NO_BODY = Role.navigation | Role.footer | Role.aside | Role.dialog | Role.control | Role.link

/** The groups that like boxes join, and the kinds of their children that have no class, by tag name. */
interface Kind {
  readonly groups: Box[][]
  readonly children: Map<string, Kind>
}

/**
 * The boxes that may be the bodies of posts: by each of their classes and by all together, or for want of any by their
 * id or their parent's class. No box of a group is inside another.
 */
export function groupBoxes({ page, titleLine }: Survey): Box[][] {
  const groups = new Map<string, Box[]>()
  const all: Box[][] = []
  const newGroup = (): Box[] => all[all.push([]) - 1] ?? []
  const named = (names: string[]): Kind => ({
    groups: names.map((name) => groups.getOrInsertComputed(name, newGroup)),
    children: new Map(),
  })
  const nameless = (): Kind => ({ groups: [newGroup()], children: new Map() })
  const ofClasses = ({ text }: ClassList): Kind => named(classesOf(text))
  const byClass = new ClassMemo<Kind>()
  const byId = new Map<string, Kind>()
  const kinds: (Kind | undefined)[] = []

  function kindOf({ node, parent }: Box): Kind {
    if (node.classes !== NO_CLASSES) return byClass.of(node.classes, ofClasses)
    const id = node.attribute('id')?.replace(/\d+/g, '')
    if (id) return byId.get(id) ?? byId.getOrInsert(id, named([id]))
    return kinds[parent?.index ?? 0]?.children.getOrInsertComputed(node.name, nameless) ?? nameless()
  }

  for (const box of page.boxes) {
    const kind = box.roles & NO_BODY ? undefined : kindOf(box)
    kinds.push(kind)
    if (!kind || box.holds(titleLine)) continue
    for (const boxes of kind.groups) if (box.first >= (boxes.at(-1)?.end ?? 0)) boxes.push(box)
  }
  return all
}

function classesOf(attribute: string): string[] {
  const classes = attribute.match(/\S+/g) ?? []
  return classes.length > 1 ? [...classes, attribute] : classes
}
