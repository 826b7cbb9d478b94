/** A link's whole address, without any query that the sender's own visit came with. */
export const urlOf = (link: string): string => location.origin + location.pathname + link;
