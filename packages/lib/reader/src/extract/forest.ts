/** Every tree is complete and of this depth. */
export const DEPTH = 4
const SPLITS = 2 ** DEPTH - 1

/** Boosted trees. Each lists its splits level by level, and its leaves from left to right. */
export interface ForestWeights {
  readonly features: readonly number[]
  readonly thresholds: readonly number[]
  readonly leaves: readonly number[]
}

const BATCH = 16

/** How far from 0 a sum must be for the trees still to come not to matter. Most lines are settled early. */
const margin = (shareLeft: number): number => 1.6 + 1.4 * shareLeft * shareLeft * shareLeft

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
    let tree = 0
    while (tree < trees && Math.abs(sum) < margin(1 - tree / trees)) {
      for (const end = Math.min(trees, tree + BATCH); tree < end; tree++) {
        const base = tree * SPLITS
        let node = 0
        while (node < SPLITS) {
          node = 2 * node + ((values[features[base + node] ?? 0] ?? 0) > (thresholds[base + node] ?? 0) ? 2 : 1)
        }
        sum += leaves[base + tree + node - SPLITS] ?? 0
      }
    }
    // The trees that were skipped would on average have gone on in the same direction.
    return 1 / (1 + Math.exp(-sum * (1 + 0.4 * (1 - tree / trees))))
  }
}
