/** Boosted trees, all complete and of one depth. Each tree lists its splits level by level, then its leaves. */
export interface ForestWeights {
  readonly depth: number
  readonly features: readonly number[]
  readonly thresholds: readonly number[]
  readonly leaves: readonly number[]
}

export class Forest {
  private readonly depth: number
  private readonly features: Uint8Array
  private readonly thresholds: Float32Array
  private readonly leaves: Float32Array

  constructor({ depth, features, thresholds, leaves }: ForestWeights) {
    this.depth = depth
    this.features = Uint8Array.from(features)
    this.thresholds = Float32Array.from(thresholds)
    this.leaves = Float32Array.from(leaves)
  }

  /** The chance, from 0 to 1, that a line with these features is content. */
  chance(values: Float32Array): number {
    const { depth, features, thresholds, leaves } = this
    const splits = (1 << depth) - 1
    let sum = 0
    for (let base = 0, leafBase = -splits; base < features.length; base += splits, leafBase += splits + 1) {
      let node = 0
      while (node < splits) {
        node = 2 * node + 1 + Number((values[features[base + node] ?? 0] ?? 0) > (thresholds[base + node] ?? 0))
      }
      sum += leaves[leafBase + node] ?? 0
    }
    return 1 / (1 + Math.exp(-sum))
  }
}
