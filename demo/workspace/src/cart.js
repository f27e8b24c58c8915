// Holds what a customer means to buy.
export const add = (cart, item) => [...cart, item]
