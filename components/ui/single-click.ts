/** For an action with a cost, which a double click must not take twice. */
export function onSingleClick(action: () => void): (event: MouseEvent) => void {
  return (event) => (event.detail > 1 ? event.preventDefault() : action());
}
