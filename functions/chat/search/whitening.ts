import { DIMENSIONS, dot, mean, minus, unit } from './vectors';

/** How much of the average variance is added in every direction, so that a rare one is not blown up. */
const SHRINKAGE = 1.5;

/**
 * Fits the embedding model to the guide, by within-class covariance normalization. Directions in which the wordings
 * of one entry differ count for less, and those that tell entries apart count for more.
 */
export interface Whitening {
  center: Float32Array;
  /** The rows of the covariance's Cholesky factor. */
  factor: Float32Array[];
}

export function fitWhitening(groups: Float32Array[][]): Whitening {
  const deviations = groups.flatMap((group) => {
    const center = mean(group);
    return group.map((vector) => minus(vector, center));
  });
  const columns = Array.from({ length: DIMENSIONS }, (_, index) =>
    Float32Array.from(deviations, (deviation) => deviation[index] as number),
  );
  const averageVariance = deviations.reduce((total, each) => total + dot(each, each), 0) / DIMENSIONS;

  const factor: Float32Array[] = [];
  for (const [index, column] of columns.entries()) {
    const covariances = Float32Array.from(columns.slice(0, index), (other) => dot(column, other, column.length));
    const row = solve(factor, covariances);
    row[index] = Math.sqrt(dot(column, column, column.length) + SHRINKAGE * averageVariance - dot(row, row));
    factor.push(row);
  }
  return { center: mean(groups.flat()), factor };
}

/** Forward substitution with a lower triangular matrix. */
function solve(rows: Float32Array[], target: Float32Array): Float32Array {
  const result = new Float32Array(DIMENSIONS);
  for (const [index, row] of rows.entries())
    result[index] = ((target[index] as number) - dot(row, result, index)) / (row[index] as number);
  return result;
}

export function whiten({ center, factor }: Whitening, vector: Float32Array): Float32Array {
  return unit(solve(factor, minus(vector, center)));
}
