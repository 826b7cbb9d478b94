/** How a moment's day is written. The year is left out while it is the present one. */
export function dayStyle(at: number): Intl.DateTimeFormatOptions {
  const isThisYear = new Date(at).getFullYear() === new Date().getFullYear();
  return { year: isThisYear ? undefined : 'numeric', month: 'short', day: 'numeric' };
}
