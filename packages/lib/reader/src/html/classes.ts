/** A `class` attribute. The elements of a page that have the same one share it, so that it is read once. */
export class ClassList {
  readonly text: string
  /** Its place among those of its page. */
  readonly index: number

  constructor(text: string, index: number) {
    this.text = text
    this.index = index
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

  /** What was kept for the list, or else what `read` makes of its text. */
  of(list: ClassList, read: (classes: string) => Value): Value {
    return this.get(list) ?? this.set(list, read(list.text))
  }

  set(list: ClassList, value: Value): Value {
    this.lists[list.index] = list
    return (this.values[list.index] = value)
  }
}
