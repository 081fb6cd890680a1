/** Sums of one value per line over any range of lines, each in constant time. */
export class RunningTotal {
  private readonly sums: number[] = [0]
  private sum = 0

  push(value: number): void {
    this.sums.push((this.sum += value))
  }

  get length(): number {
    return this.sums.length - 1
  }

  get all(): number {
    return this.sum
  }

  /** Either end may lie outside the page. */
  between(first: number, end: number): number {
    const { sums } = this
    return (end < sums.length ? (sums[end > 0 ? end : 0] ?? 0) : this.sum) - (sums[first > 0 ? first : 0] ?? this.sum)
  }

  of(range: { readonly first: number; readonly end: number }): number {
    return (this.sums[range.end] ?? 0) - (this.sums[range.first] ?? 0)
  }
}

/** The sizes of the lines that are kept. */
export function keptSizes(lines: readonly { readonly size: number }[], isKept: readonly boolean[]): RunningTotal {
  const kept = new RunningTotal()
  for (const { size } of lines) kept.push(isKept[kept.length] ? size : 0)
  return kept
}
