/** The sizes of Fit's disks, each about a quarter wider than the last. Seeds depend on them. */
export const RADII: readonly number[] = [19, 24, 31, 39, 49];
