export const DIMENSIONS = 384;

export function dot(a: Float32Array, b: Float32Array, length = DIMENSIONS): number {
  let sum = 0;
  for (let index = 0; index < length; index++) sum += (a[index] as number) * (b[index] as number);
  return sum;
}

export function mean(vectors: Float32Array[]): Float32Array {
  const result = new Float32Array(DIMENSIONS);
  for (const vector of vectors)
    for (let index = 0; index < DIMENSIONS; index++)
      result[index] = (result[index] as number) + (vector[index] as number) / vectors.length;
  return result;
}

export function minus(a: Float32Array, b: Float32Array): Float32Array {
  return a.map((value, index) => value - (b[index] as number));
}

export function unit(vector: Float32Array): Float32Array {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

export function splitVectors(joined: Float32Array): Float32Array[] {
  return Array.from({ length: joined.length / DIMENSIONS }, (_, index) =>
    joined.subarray(index * DIMENSIONS, (index + 1) * DIMENSIONS),
  );
}

export function joinVectors(vectors: Float32Array[]): Float32Array {
  const joined = new Float32Array(vectors.length * DIMENSIONS);
  for (const [index, vector] of vectors.entries()) joined.set(vector, index * DIMENSIONS);
  return joined;
}
