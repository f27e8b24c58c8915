// Counts what is left on the shelf.
export const inStock = (shelf, item) => shelf[item.id] > 0
