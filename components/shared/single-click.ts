/**
 * For an action with a cost. The first half of a double click can open or close a dialog, and the
 * second then lands on a button that the player never saw.
 */
export function onSingleClick(action: () => void): (event: MouseEvent) => void {
  return (event) => (event.detail > 1 ? event.preventDefault() : action());
}
