import { finishHash, hashWith } from './tags.ts'

/** A `class` attribute. The elements of a page that have the same one share it, so that it is read once. */
export class ClassList {
  readonly text: string
  /** Its place among those of its page. */
  readonly index: number
  private hashed: readonly number[] | undefined = undefined

  constructor(text: string, index: number) {
    this.text = text
    this.index = index
  }

  /** The `hashOf` each class. */
  get hashes(): readonly number[] {
    if (this.hashed) return this.hashed
    const { text } = this
    const hashes: number[] = []
    for (let at = 0, hash = 0; at <= text.length; at++) {
      const code = at < text.length ? text.charCodeAt(at) : 32
      if (code <= 32 && hash !== 0) hashes.push(finishHash(hash))
      hash = code > 32 ? hashWith(hash, code) : 0
    }
    return (this.hashed = hashes)
  }
}

export const NO_CLASSES = new ClassList('', 0)

/** What one step has made of each class list of a page. */
export class ClassMemo<Value> {
  // A tree may hold nodes from another source, whose lists have the same places.
  private readonly lists: (ClassList | undefined)[] = []
  private readonly values: (Value | undefined)[] = []

  get(list: ClassList): Value | undefined {
    return this.lists[list.index] === list ? this.values[list.index] : undefined
  }

  /** What was kept for the list, or else what `read` makes of it. */
  of(list: ClassList, read: (list: ClassList) => Value): Value {
    return this.get(list) ?? this.set(list, read(list))
  }

  set(list: ClassList, value: Value): Value {
    this.lists[list.index] = list
    return (this.values[list.index] = value)
  }
}
