/** Every tree is complete and of this depth. */
export const DEPTH = 4
const SPLITS = 2 ** DEPTH - 1

/** Boosted trees. Each lists its splits level by level, and its leaves from left to right. */
export interface ForestWeights {
  readonly features: readonly number[]
  readonly thresholds: readonly number[]
  readonly leaves: readonly number[]
}

/** After each batch of trees, a sum this far from 0 is final. That settles most menus and paragraphs early. */
const SETTLED = 3.5
const BATCH = 16

export class Forest {
  private readonly features: Uint8Array
  private readonly thresholds: Float32Array
  private readonly leaves: Float32Array

  constructor({ features, thresholds, leaves }: ForestWeights) {
    this.features = new Uint8Array(features)
    this.thresholds = new Float32Array(thresholds)
    this.leaves = new Float32Array(leaves)
  }

  /** The chance, from 0 to 1, that a line with these features is content. */
  chance(values: Float32Array): number {
    const { features, thresholds, leaves } = this
    const trees = features.length / SPLITS
    let sum = 0
    for (let tree = 0; tree < trees && (tree % BATCH !== 0 || Math.abs(sum) < SETTLED); tree++) {
      const base = tree * SPLITS
      let node = 0
      for (let level = 0; level < DEPTH; level++) {
        node = 2 * node + 1 + Number((values[features[base + node] ?? 0] ?? 0) > (thresholds[base + node] ?? 0))
      }
      sum += leaves[base + tree + node - SPLITS] ?? 0
    }
    return 1 / (1 + Math.exp(-sum))
  }
}
